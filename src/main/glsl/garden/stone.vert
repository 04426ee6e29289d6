#version 450
// A boulder: a sphere, cut by a few soft planes and squashed.
#include "include/grid.glsl"
#include "garden/light.glsl"
#include "garden/stone.glsl"
#include "include/noise.glsl"

layout(binding = 6) readonly buffer Stones { Stone stones[]; };

layout(location = 0) out vec3 world;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 tint;
layout(location = 3) out vec2 onStone; // in garden units, unwrapped from the top

const int FACES = 9;
const float SHARPNESS = 22.0;

void main() {
    Stone stone = stones[gl_InstanceIndex];
    vec2 angle = gridPoint() * vec2(2.0 * PI, 0.66 * PI); // the underside is never seen
    vec2 outward = unitVector(angle.x);
    vec3 ray = vec3(outward * sin(angle.y), cos(angle.y)).xzy;

    // The surface is where a smooth maximum of the sphere and the planes is 1; its gradient is the normal.
    // The first plane is the level top that butterflies settle on.
    float sum = 1.0;
    vec3 gradient = ray;
    for (int i = 0; i < FACES; i++) {
        vec4 h = hash4(ivec2(gl_InstanceIndex, i));
        vec2 around = unitVector(2.0 * PI * (i + h.x) / (FACES - 1));
        vec3 plane = i == 0 ? vec3(0.0, 1.25, 0.0) : normalize(vec3(around.x, 1.3 * h.y - 0.15, around.y)) * (1.08 + 0.4 * h.z);
        float reach = max(dot(ray, plane), 1e-3);
        float weight = pow(reach, SHARPNESS);
        sum += weight;
        gradient += plane * weight / reach;
    }
    vec3 local = 1.25 * ray * pow(sum, -1.0 / SHARPNESS) * stone.radii.xyz;
    gradient /= stone.radii.xyz;

    mat2 turn = stoneTurn(stone);
    world = stone.centre.xyz + vec3(turn * local.xz, local.y).xzy;
    normal = normalize(vec3(turn * gradient.xz, gradient.y).xzy);
    onStone = outward * angle.y * 0.7 * stone.radii.x / garden.unit + 5.0 * stone.radii.w;
    tint = stoneColor(stone.radii.w);
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
