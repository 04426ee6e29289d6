#version 450
// The sky, wherever nothing else was drawn.
#include "water/optics.glsl"
#include "include/view.glsl"

layout(location = 0) in vec2 inFrame;
layout(location = 0) out vec4 color;
layout(binding = 1) uniform sampler2D sky;

void main() {
    vec3 ray = rayThrough(inFrame);
    float sun = smoothstep(0.99993, 0.99997, dot(ray, view.towardSun.xyz));
    color = vec4(textureLod(sky, skyUv(ray), 0.0).rgb + 40.0 * sun, 1.0);
}
