#version 450
// Adds the water that sources give in one sub-step. Adding, not setting, lets other waves pass. Metres throughout.
#include "basin/region.glsl"
#include "include/erf.glsl"

struct Emitter {
    vec2 from;
    vec2 to;
    float radius;
    float height;
};

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) readonly buffer Emitters { Emitter emitters[]; };
layout(binding = 1, r32f) uniform image2D height;

layout(push_constant) uniform Emission {
    Region region;
    vec2 cellMetres;
    int count;
} emission;

// A Gaussian, or one swept along a line and scaled to peak at 1. Pieces of a line add up to the whole.
float profile(Emitter emitter, vec2 point) {
    vec2 offset = (point - emitter.from) / emitter.radius, path = (emitter.to - emitter.from) / emitter.radius;
    float span = length(path);
    if (span == 0.0) return exp(-dot(offset, offset));
    float along = dot(offset, path) / span, aside = (offset.y * path.x - offset.x * path.y) / span;
    vec4 ends = erf(vec4(along, along - span, 0.0, 0.0));
    return exp(-aside * aside) * 0.5 * (ends.x - ends.y);
}

void main() {
    ivec2 cell;
    if (!locate(emission.region, cell)) return;
    vec2 point = (vec2(cell) + 0.5) * emission.cellMetres;
    float sum = 0.0;
    for (int i = 0; i < emission.count; i++) sum += emitters[i].height * profile(emitters[i], point);
    imageStore(height, cell, imageLoad(height, cell) + sum);
}
