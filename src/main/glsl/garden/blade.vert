#version 450
// A blade of grass or a small petal. It is a few pixels wide and lies many deep, so it is lit at its vertices.
#include "garden/light.glsl"
#include "garden/foliage.glsl"
#include "garden/leaf.glsl"

layout(location = 0) out vec3 light; // or its height, for the sun

void main() {
    vec3 world, normal, tint;
    vec2 onLeaf;
    shapeLeaf(world, normal, tint, onLeaf);
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
    normal = normalize(normal) * sign(dot(normal, view.eye.xyz - world));
    light = VIEWPOINT == SUN ? shadowMoments(world.y) : leafRadiance(tint, normal, SUNLIGHT * sunVisibility(world, 0.022), onLeaf.y);
}
