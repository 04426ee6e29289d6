#version 450
// A lily pad: a notched disc with a wavy rim that curls up in places, which rises and tilts with the longer waves.
#include "include/grid.glsl"
#include "garden/light.glsl"
#include "garden/floating.glsl"
#include "include/noise.glsl"

struct Pad {
    vec2 centre;
    float radius;
    float seed; // 0 to 1
};

layout(binding = 11) readonly buffer Pads { Pad pads[]; };

layout(location = 0) out vec3 world;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 onPad;     // xy within the unit disc; z: how far the rim is raised there
layout(location = 3) flat out vec3 axis; // xy: the world's direction of the disc's x; z: the seed

void main() {
    Pad pad = pads[gl_InstanceIndex];
    vec2 at = gridPoint();
    float outward = sqrt(at.y);
    float notch = 0.015 + 0.09 * pad.seed + 0.14 * pow(at.y, 8.0);
    float angle = mix(notch, 2.0 * PI - notch, at.x);

    float heading = angle + 40.0 * pad.seed;
    vec2 spoke = unitVector(heading);
    int body = floating.pads[gl_InstanceIndex];
    if (body >= 0) {
        mat4x3 worldFromPad = worldFromBody(poses[body], floating.blend);
        pad.centre = worldFromPad[3].xz;
        spoke = (worldFromPad * vec4(spoke.x, 0.0, spoke.y, 0.0)).xz;
    }
    float ruffle = sine(5.0 * heading) * 0.6 + sine(8.0 * heading + 9.0 * pad.seed) * 0.4;
    float curled = smoothstep(0.1, 0.9, 0.7 * sine(angle + 90.0 * pad.seed) + 0.4 * sine(3.0 * angle + 17.0 * pad.seed)) * (0.35 + 0.65 * fract(29.0 * pad.seed));
    float edge = at.y * at.y * at.y, rim = edge * (0.045 * max(ruffle + 0.3, 0.0) + 0.26 * curled);
    onPad = vec3(outward * unitVector(angle), rim);
    axis = vec3(mat2(spoke, -spoke.y, spoke.x) * unitVector(-angle), pad.seed);
    world.xz = pad.centre + spoke * outward * pad.radius * (1.0 + 0.06 * cosine(2.0 * angle) + 0.012 * ruffle - 0.75 * rim * edge);

    world.y = waterHeight(world.xz, 0.3 * pad.radius) + pad.radius * rim;
    vec2 slope = waterAt(world.xz, 0.3 * pad.radius).gb + spoke * (7.0 * rim + 0.07 * (0.6 - outward)) + 0.12 * (fract(vec2(53.0, 71.0) * pad.seed) - 0.5);
    normal = vec3(-slope.x, 1.0, -slope.y);

    // Drawn a little nearer along the line of sight, so that no crest shows through.
    float lift = (0.002 + 0.001 * pad.seed) * garden.unit;
    world.y = VIEWPOINT == CAMERA ? world.y + lift : max(world.y, 0.0) + lift;
    vec3 drawn = VIEWPOINT == CAMERA ? world + 0.003 * garden.unit * normalize(view.eye.xyz - world) : world;
    gl_Position = view.clipFromWorld * vec4(drawn, 1.0);
}
