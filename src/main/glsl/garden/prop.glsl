// The fragment stage of anything that stands in the garden. The camera and the reflection get its light; the sun gets
// its height, for the shadow map.
#include "garden/light.glsl"

layout(location = 0) in vec3 world;
layout(location = 0) out vec4 color;

vec3 radiance(vec3 towardEye);

void main() {
    color = VIEWPOINT == SUN ? vec4(shadowMoments(world.y), 1.0) : vec4(radiance(normalize(view.eye.xyz - world)), 1.0);
    if (VIEWPOINT != CAMERA && world.y < 0.0) discard;
}
