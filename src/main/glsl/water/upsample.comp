#version 450
// Enlarges the surface map with a cubic B-spline, so that no cell shows from close up.
// The spline's sixteen weights are all positive, so four bilinear samples, placed between texels, give their sum.

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D surface;
layout(binding = 1, rgba16f) uniform writeonly image2D enlarged;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(enlarged)))) return;
    vec2 uv = (texel + 0.5) / imageSize(enlarged);
    vec2 size = vec2(textureSize(surface, 0));

    vec2 t = fract(uv * size - 0.5), s = 1.0 - t;
    vec2 second = 2.0 / 3.0 - t * t * (1.0 - 0.5 * t), fourth = t * t * t / 6.0;
    vec2 near = s * s * s / 6.0 + second;
    vec2 low = uv + (second / near - 1.0 - t) / size, high = uv + (fourth / (1.0 - near) + s) / size;
    vec3 cubic = mix(mix(textureLod(surface, high, 0.0), textureLod(surface, vec2(low.x, high.y), 0.0), near.x),
                     mix(textureLod(surface, vec2(high.x, low.y), 0.0), textureLod(surface, low, 0.0), near.x), near.y).rgb;
    imageStore(enlarged, texel, vec4(cubic, min(dot(cubic.gb, cubic.gb), 6e4)));
}
