// The measures of the garden, and the mapping from the world onto its ground maps.
#include "include/view.glsl"

layout(binding = 1) uniform GardenBlock {
    vec4 boat;         // x, z, heading, length; the length is 0 if there is none
    vec2 groundMetres; // what the ground maps cover
    vec2 shadowMetres; // what the fine shadow maps cover
    vec2 wideMetres;   // and the coarse ones
    float unit;        // scales every plant and stone: 1 in a pond 1.8 m long
    float depth;       // of the bed, at its deepest
    float wind;        // a phase, in radians
    float maxWaveHeight;
    float wetness;     // from rain, 0 to 1
    float radius;      // where the ground ends and the surroundings stand
} garden;

vec2 groundUv(vec2 worldXz) {
    return worldXz / garden.groundMetres + 0.5;
}
