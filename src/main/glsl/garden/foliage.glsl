// A thin leaf: lit from the front, or glowing with the sun behind it. `along` runs from 0 at the root to 1.

vec3 leafRadiance(vec3 albedo, vec3 normal, vec3 sun, float along) {
    float facing = dot(normal, view.towardSun.xyz);
    vec3 glow = mix(vec3(1.15, 1.05, 0.4), vec3(0.9), min(2.0 * albedo.b, 1.0)) * max(-facing, 0.0);
    return albedo * (sun * (max(facing, 0.0) + glow + 0.14) + ambient(normal) * (0.7 + 0.6 * along));
}
