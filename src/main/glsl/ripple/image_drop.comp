#version 450
// Adds a drop in the shape of a picture, whose red is the share of the full height. Lengths are in sides of the pond.
#include "ripple/field.glsl"

layout(binding = 4) uniform sampler2D shape;

layout(push_constant) uniform Stamp {
    vec2 cell;
    vec2 at;
    vec2 size;
    float height;
    bool wraps;
} stamp;

void main() {
    ivec2 first = cellIn(ivec2(gl_WorkGroupID.xy));
    vec4 sum = vec4(0.0);
    vec2 perCell = stamp.cell / stamp.size;
    for (int i = 0; i < 4; i++) {
        vec2 offset = (first + vec2(i, 0.0) + 0.5) * stamp.cell - stamp.at;
        vec2 uv = (stamp.wraps ? offset - round(offset) : offset) / stamp.size;
        vec2 inside = clamp((0.5 - abs(uv)) / perCell + 0.5, 0.0, 1.0);
        sum[i] = inside.x * inside.y * textureGrad(shape, uv + 0.5, vec2(perCell.x, 0.0), vec2(0.0, perCell.y)).r;
    }
    addHeights(first, stamp.height * sum);
}
