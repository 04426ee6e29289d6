// Reads maps that lie over a rectangle centred on the water. SunShadows.java has the channels of the shadow maps.

// A map's value averaged over about `metres`. The map is `mapWidth` metres wide.
vec4 averageOver(sampler2D map, vec2 uv, float mapWidth, float metres) {
    return textureLod(map, uv, log2(metres * textureSize(map, 0).x / mapWidth));
}

// Shadow maps are looked up where the sun's ray through a point meets the water's plane.
vec2 shadowMapUv(vec3 world, vec3 towardSun, vec2 mapMetres) {
    return (world.xz - towardSun.xz / towardSun.y * world.y) / mapMetres + 0.5;
}

// The share of the sun that reaches a height. `bias`, in `unit`s, keeps a surface from shadowing itself.
// At a shadow's edge, a share p of the texel lies d above the point, and the rest is the point's own surface. The first
// two moments about the point are then p d and p d d, which give both back.
float varianceVisibility(sampler2D map, vec2 uv, float height, float unit, float bias) {
    vec4 texel = textureLod(map, uv, 0.0);
    float y = height / unit, heights = texel.g / unit;
    float first = max(heights - texel.r * y, 1e-6), second = texel.a - 2.0 * y * heights + texel.r * y * y;
    float above = max(second / first, first / max(texel.r, 1e-3));
    return texel.b * (1.0 - first / above * smoothstep(0.4, 1.0, above / bias));
}

// The same for a coverage map, which has no heights. Its casters are taken to be thin, and let a little through.
float coverageVisibility(sampler2D map, vec2 uv) {
    return 1.0 - 0.85 * textureLod(map, uv, 0.7).a;
}
