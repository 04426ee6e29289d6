// One material of a model, and where the model stands.
#include "include/view.glsl"

layout(push_constant) uniform ModelPart {
    vec4 color;
    vec4 emission; // w = the alpha below which nothing is drawn
    vec4 scale;    // w = the normal map's strength
    vec4 offset;   // w = roughness
    vec2 shadowMetres;
    float shadowUnit;
    float brightness;
    float blend;
    int pose; // -1 for a model that stands still
} part;
