#version 450
// A lily pad, which rises and tilts with the longer waves.
#include "include/grid.glsl"
#include "garden/light.glsl"
#include "garden/pad.glsl"

layout(location = 0) out vec3 world;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 onPad;     // xy within the unit disc; z: how far the rim is raised there
layout(location = 3) flat out vec3 axis; // xy: the world's direction of the disc's x; z: the seed

void main() {
    Pad pad = pads[gl_InstanceIndex];
    PadPoint point = padPoint(gl_InstanceIndex, gridPoint());
    vec2 spoke = point.spoke;
    float outward = sqrt(gridPoint().y), rim = point.rim;
    onPad = vec3(outward * unitVector(point.angle), rim);
    axis = vec3(mat2(spoke, -spoke.y, spoke.x) * unitVector(-point.angle), pad.seed);
    world.xz = point.worldXz;

    world.y = waterHeight(world.xz, 0.3 * pad.radius) + pad.radius * rim;
    vec2 slope = waterAt(world.xz, 0.3 * pad.radius).gb + spoke * (7.0 * rim + 0.07 * (0.6 - outward)) + 0.12 * (fract(vec2(53.0, 71.0) * pad.seed) - 0.5);
    normal = vec3(-slope.x, 1.0, -slope.y);

    // Drawn a little nearer along the line of sight, so that no crest shows through.
    float lift = (0.0012 + 0.0006 * pad.seed) * garden.unit;
    world.y = VIEWPOINT == CAMERA ? world.y + lift : max(world.y, 0.0) + lift;
    vec3 drawn = VIEWPOINT == CAMERA ? world + 0.005 * garden.unit * normalize(view.eye.xyz - world) : world;
    gl_Position = view.clipFromWorld * vec4(drawn, 1.0);
}
