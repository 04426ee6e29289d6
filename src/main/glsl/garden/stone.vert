#version 450
// A boulder: a sphere, cut by planes, squashed and dented. The coarsest mesh is for pebbles, which are worn round.
#include "include/grid.glsl"
#include "garden/light.glsl"
#include "garden/stone.glsl"
#include "include/noise.glsl"

layout(binding = 9) readonly buffer Stones { Stone stones[]; };

layout(location = 0) out vec3 world;
layout(location = 1) out vec3 normal;
layout(location = 2) flat out vec4 tint; // a: how rough it is
layout(location = 3) out vec2 setting;   // the sky's visibility, and metres above the water
layout(location = 4) flat out vec4 grain; // how speckled it is, and how layered; its texture's scale; a seed

const bool PEBBLE = COPIES > 1;
const int FACES = PEBBLE ? 0 : COLUMNS > 12 ? 15 : 9;
const float SHARPNESS = COLUMNS > 12 ? 50.0 : 22.0;

void main() {
    Stone stone = stones[gridIndex()];
    vec2 angle = gridPoint() * vec2(2.0 * PI, 0.66 * PI); // the underside is never seen
    vec3 ray = vec3(unitVector(angle.x) * sin(angle.y), cos(angle.y)).xzy;

    // The surface is where a smooth maximum of the sphere and the planes is 1; its gradient is the normal.
    // The first plane is the top that butterflies settle on.
    float sum = 1.0;
    vec3 gradient = ray;
    for (int i = 0; i < FACES; i++) {
        vec4 h = hash4(ivec2(4096.0 * stone.radii.w, i));
        vec2 around = unitVector(2.4 * i + h.x);
        vec3 plane = i == 0 ? vec3(0.4 * h.x - 0.2, 1.25, 0.4 * h.y - 0.2) : normalize(vec3(around.x, 1.5 * h.y * h.y - 0.2, around.y)) * (1.06 + 0.42 * h.z);
        float reach = max(dot(ray, plane), 1e-3);
        float weight = pow(reach, SHARPNESS);
        sum += weight;
        gradient += plane * weight / reach;
    }
    vec4 dents = fractal4(2.5 * (ray.xz + 0.6 * ray.y) + 90.0 * stone.radii.w, PEBBLE ? 1 : 4) - 0.5;
    vec3 local = (PEBBLE ? 1.0 + 0.3 * dents.x : 1.3 + 0.2 * dents.x - 0.3 * abs(dents.y)) * ray * pow(sum, -1.0 / SHARPNESS) * stone.radii.xyz;
    gradient /= stone.radii.xyz;

    mat2 turn = stoneTurn(stone);
    world = stone.centre.xyz + vec3(turn * local.xz, local.y).xzy;
    if (PEBBLE) world.y += groundHeight(stone.centre.xz, 0.02 * garden.unit);
    normal = normalize(vec3(turn * gradient.xz, gradient.y).xzy) + (PEBBLE ? 0.0 : 0.5) * dents.yzw;
    tint = vec4(stoneColor(stone.radii.w) * (PEBBLE ? 0.6 + 1.1 * fract(61.0 * stone.radii.w) : 1.0), PEBBLE ? 0.25 : 1.0);
    const vec3 GRAINS[5] = vec3[](vec3(1.0, 0.0, 3.4), vec3(0.7, 1.0, 3.0), vec3(0.8, 0.2, 3.6), vec3(0.85, 0.45, 2.7), vec3(0.7, 0.9, 3.2));
    grain = vec4(GRAINS[stoneKind(stone.radii.w)], fract(37.0 * stone.radii.w));
    setting = vec2(skyVisibility(world + 0.005 * garden.unit * normal), world.y - waterHeight(world.xz, 0.01 * garden.unit));
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
