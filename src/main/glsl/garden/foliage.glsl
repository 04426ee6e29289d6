// A thin leaf. It reflects from the front, glows with the sun behind it, and its wax mirrors the sky and the sun.

vec4 leafRadiance(vec3 albedo, vec3 world, vec3 normal, vec3 sun, float open) {
    vec3 towardEye = normalize(view.eye.xyz - world);
    float facing = dot(normal, view.towardSun.xyz), petal = min(3.0 * albedo.b, 1.0);
    vec3 glow = mix(vec3(1.1, 1.0, 0.3), 0.25 + 0.4 * albedo, petal) * max(-facing, 0.0);
    vec3 direct = albedo * sun * (max(facing, 0.0) + glow + 0.04);
    // Petals are so pale that much of their light has come from other petals.
    vec3 around = albedo * (1.1 * ambient(normal, open) + lanternLightOn(world, normal) + petal * albedo * (0.16 * sun + 0.25 * SKYLIGHT));
    if (PLAIN) return vec4(direct + around + 0.02 * open * SKYLIGHT, 0.0);
    vec3 wax = SKYLIGHT * open * schlick(dot(normal, towardEye) + 0.25, 0.04 + 0.03 * garden.wetness) * clamp(0.5 + reflect(-towardEye, normal).y, 0.0, 1.2);
    float waxy = (1.0 - petal) * smoothstep(0.01, 0.05, albedo.g); // the darkest leaves stand for the depths of a shrub
    return stillTexel(direct + waxy * 0.42 * sun * highlight(normal, towardEye, 0.3), around + waxy * wax);
}
