// The fragment stage of anything that stands in the garden. The camera and the reflection get its light; the sun gets
// its height, for the shadow map.
#include "garden/light.glsl"

layout(location = 0) in vec3 world;
layout(location = 0) out vec4 color;

// With the alpha of view/frame_alpha.glsl.
vec4 radiance(vec3 towardEye);

// Water climbs what it wets by about its capillary length, in a curve that is bound to face the sky and the sun somewhere.
// Where that is thinner than a pixel it fades, and so does not sparkle.
vec4 withMeniscus(vec4 light, float aboveWater, vec3 normal, vec3 towardEye, vec3 sun) {
    if (PLAIN) return light;
    float climbed = aboveWater / (0.0035 * garden.unit), pixel = max(fwidth(climbed), 0.2);
    float share = clamp((1.0 - climbed) / pixel + 0.5, 0.0, 1.0);
    if (share == 0.0) return light;
    // Its flat foot mirrors the thing that it climbs, and only its steep part the sky.
    float steep = clamp(climbed, 0.05, 1.0);
    vec3 film = normalize(vec3(0.0, 1.0, 0.0) + steep * 0.9 * vec3(normal.x, 0.0, normal.z));
    vec3 shine = 0.3 * steep * gloss(film, towardEye, 0.03) + 0.2 * sun * highlight(film, towardEye, 0.07 + 0.2 * pixel);
    return vec4(mix(light.rgb, 0.4 * light.rgb + shine * min(1.0, 0.4 / pixel), share), light.a);
}

void main() {
    color = VIEWPOINT == SUN ? vec4(shadowMoments(world.y), 1.0) : radiance(normalize(view.eye.xyz - world));
    if (VIEWPOINT == CAMERA) return;
    color.a = 1.0;
    if (world.y < 0.0) discard;
}
