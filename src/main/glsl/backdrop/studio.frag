#version 450
// The dark backdrop behind a mesh, a little lighter in the middle. Dithered, as it spans only a few levels.
#include "include/noise.glsl"
#include "include/view.glsl"

layout(location = 0) in vec2 inFrame;
layout(location = 0) out vec4 color;

void main() {
    vec2 centred = (inFrame - 0.5) * view.framePixels / length(view.framePixels);
    vec3 shade = mix(vec3(0.035, 0.045, 0.06), vec3(0.006, 0.009, 0.016), smoothstep(0.0, 0.55, length(centred)));
    color = vec4(shade * (0.97 + 0.06 * hash4(ivec2(gl_FragCoord.xy)).x), 1.0);
}
