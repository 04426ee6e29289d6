// Reads a shore map: R32F distances to the waterline in metres, positive on water.

// Interpolated by hand, because not every device can filter 32-bit floats.
float shoreDistance(sampler2D shore, vec2 uv) {
    ivec2 last = textureSize(shore, 0) - 1;
    vec2 at = clamp(uv * vec2(last + 1) - 0.5, vec2(0.0), vec2(last));
    ivec2 low = ivec2(at), high = min(low + 1, last);
    vec2 t = at - vec2(low);
    return mix(mix(texelFetch(shore, low, 0).r, texelFetch(shore, ivec2(high.x, low.y), 0).r, t.x),
               mix(texelFetch(shore, ivec2(low.x, high.y), 0).r, texelFetch(shore, high, 0).r, t.x), t.y);
}
