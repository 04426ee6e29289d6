#version 450
// The sky behind the trees in the map of the surroundings, and low down the dark of more trees.
#include "view/sky_map.glsl"

layout(location = 0) in vec2 inFrame;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D sky;

void main() {
    vec4 woods = vec4(vec3(0.012, 0.018, 0.01) * textureLod(sky, inFrame, 5.0).g, 0.0);
    color = mix(woods, vec4(textureLod(sky, inFrame, 0.0).rgb, 1.0), smoothstep(0.1, 0.16, skyDirection(inFrame).y));
}
