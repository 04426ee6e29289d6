// The measures of the garden, and the mappings from the world onto its maps.
#include "include/view.glsl"

layout(binding = 1) uniform GardenBlock {
    vec4 boat;         // x, z, heading, length; the length is 0 if there is none
    vec2 groundMetres; // what the ground maps cover
    vec2 shadeMetres;  // what the shade maps cover
    float unit;        // scales every plant and stone: 1 in a pond 1.8 m long
    float depth;       // of the bed, at its deepest
    float wind;        // a phase that turns once in a while
    float murk;        // scales how fast water absorbs light, per metre
} garden;

const float WATER_INDEX = 1.333;

vec2 groundUv(vec2 worldXz) {
    return worldXz / garden.groundMetres + 0.5;
}

// Shade maps are looked up where the sun's ray through a point meets the water's plane.
vec2 shadeUv(vec3 world) {
    return (world.xz - view.towardSun.xz / view.towardSun.y * world.y) / garden.shadeMetres + 0.5;
}

// The way sunlight travels under still water.
vec3 sunUnderWater() {
    return refract(-view.towardSun.xyz, vec3(0.0, 1.0, 0.0), 1.0 / WATER_INDEX);
}
