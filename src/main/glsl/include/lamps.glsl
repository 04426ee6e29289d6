// The light of the round lamps in view.glsl, in the units of its sunlight.

// What falls on a surface. A little wraps round it, for thin things and for the light that the ground sends back.
vec3 lampLightOn(vec3 world, vec3 normal) {
    float sum = 0.0;
    for (int i = 0; i < int(view.lampLight.w); i++) {
        vec3 toLamp = view.lamps[i].xyz - world;
        float squared = view.lamps[i].w * view.lamps[i].w, away = dot(toLamp, toLamp) + squared;
        sum += squared / away * (0.25 + 0.75 * max(dot(normal, toLamp), 0.0) * inversesqrt(away));
    }
    return sum * view.lampLight.rgb;
}
