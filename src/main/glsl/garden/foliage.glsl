// A thin leaf. It reflects from the front, glows with the sun behind it, and its wax mirrors the sky and the sun.

vec3 leafRadiance(vec3 albedo, vec3 world, vec3 normal, vec3 sun, float open) {
    vec3 towardEye = normalize(view.eye.xyz - world);
    float facing = dot(normal, view.towardSun.xyz), petal = min(3.0 * albedo.b, 1.0);
    vec3 glow = mix(vec3(1.1, 1.0, 0.3), vec3(0.4), petal) * max(-facing, 0.0);
    vec3 matt = sun * (max(facing, 0.0) + glow + 0.04) + (1.1 + 0.2 * petal) * ambient(normal, open) + lanternLightOn(world, normal);
    if (PLAIN) return albedo * matt + 0.02 * open * SKYLIGHT;
    vec3 wax = SKYLIGHT * open * schlick(dot(normal, towardEye) + 0.3, 0.03 + 0.03 * garden.wetness) * clamp(0.5 + reflect(-towardEye, normal).y, 0.0, 1.0);
    return albedo * matt + (1.0 - petal) * (wax + 0.4 * sun * highlight(normal, towardEye, 0.36));
}
