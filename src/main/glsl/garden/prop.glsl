// The fragment stage of anything that stands in the garden. The camera and the mirror get its light; the sun gets
// its height, for the shade map.
#include "garden/light.glsl"

layout(location = 0) in vec3 world;
layout(location = 0) out vec4 color;

vec3 radiance(vec3 towardEye);

void main() {
    color = VIEWER == SUN ? vec4(castHeight(world.y), 1.0) : vec4(radiance(normalize(view.eye.xyz - world)), 1.0);
    if (VIEWER != CAMERA && world.y < 0.0) discard;
}
