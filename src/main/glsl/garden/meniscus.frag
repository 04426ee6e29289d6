#version 450
// Water rises to what it wets, with a slope that falls off exponentially. Tilted so, it mirrors another part of the
// sky, and at some point the sun. This is blended over the level water that has been drawn.
#include "garden/light.glsl"

layout(location = 0) in vec3 world;
layout(location = 1) in vec3 onStrip;
layout(location = 0) out vec4 color;

void main() {
    float falloff = exp(-max(onStrip.z, 0.0));
    vec2 slope = waterAt(world.xz, 0.004 * garden.unit).gb + onStrip.xy * falloff;
    vec3 n = normalize(vec3(-slope.x, 1.0, -slope.y)), towardEye = normalize(view.eye.xyz - world);
    vec3 sun = SUNLIGHT * staticSunVisibility(world, 0.008) * highlight(n, towardEye, 0.008 + 0.06 * fwidth(onStrip.z) * falloff);
    color = vec4(gloss(n, towardEye, 0.02) + min(sun, 6.0) + 0.006 * (SKYLIGHT + SUNLIGHT), smoothstep(0.08, 0.7, falloff) * min(2.0 * length(onStrip.xy), 0.75));
}
