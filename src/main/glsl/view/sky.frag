#version 450
// The sky and the disc of the sun or the moon, wherever nothing else was drawn.
#include "include/view.glsl"
#include "view/sky_map.glsl"

layout(location = 0) in vec2 inFrame;
layout(location = 0) out vec4 color;
layout(binding = 1) uniform sampler2D sky;

void main() {
    vec3 ray = rayThrough(inFrame);
    float disc = smoothstep(0.99993, 0.99997, dot(ray, view.towardSun.xyz));
    color = vec4(textureLod(sky, skyUv(vec3(ray.x, max(ray.y, 0.0), ray.z)), 0.0).rgb + 40.0 * disc * view.sunlight.rgb, 1.0);
}
