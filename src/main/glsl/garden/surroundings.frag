#version 450
// The trees and the sky, wherever nothing else was drawn. Their map lies on a dome that stands on the ground's edge.
#include "garden/block.glsl"
#include "view/sky_map.glsl"

layout(location = 0) in vec2 inFrame;
layout(location = 0) out vec4 color;
layout(binding = 2) uniform sampler2D surroundings;

void main() {
    vec3 ray = rayThrough(inFrame), eye = view.eye.xyz / garden.radius;
    float along = dot(ray, eye);
    vec3 onDome = eye + ray * (sqrt(max(along * along + 1.0 - dot(eye, eye), 0.0)) - along);
    vec4 seen = textureLod(surroundings, skyUv(normalize(onDome)), 0.25);
    float disc = smoothstep(0.99993, 0.99997, dot(ray, view.towardSun.xyz));
    color = vec4(seen.rgb + 40.0 * seen.a * disc * view.sunlight.rgb, 0.0);
}
