// The light of the round lamps in view.glsl, in the units of its sunlight.

// Among leaves, light that has bounced makes a lamp this many times brighter.
const float LAMP_BOUNCE = 2.8;

// The share of one lamp's radiance that falls on a surface. A little wraps round it, for thin things and for the light
// that the ground sends back.
float lampShare(int lamp, vec3 world, vec3 normal) {
    vec3 toLamp = view.lamps[lamp].xyz - world;
    float squared = view.lamps[lamp].w * view.lamps[lamp].w, away = dot(toLamp, toLamp) + squared;
    return squared / away * (0.25 + 0.75 * max(dot(normal, toLamp), 0.0) * inversesqrt(away));
}

vec3 lampLightOn(vec3 world, vec3 normal) {
    float sum = 0.0;
    for (int i = 0; i < int(view.lampLight.w); i++) sum += lampShare(i, world, normal);
    return sum * view.lampLight.rgb;
}
