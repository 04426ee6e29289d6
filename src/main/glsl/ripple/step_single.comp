#version 450
#extension GL_EXT_control_flow_attributes : require
// One step of the classic solver at the speed of memory: four cells a texel, so every access is 16 bytes wide.
// An invocation takes ROWS texels down a column, and writes them over `before`. It uses no subgroup operations.
#include "ripple/rule.glsl"
#include "ripple/tiles.glsl"

layout(local_size_x_id = 5, local_size_y_id = 6) in;
layout(constant_id = 7) const int ROWS = 1;

layout(binding = 1) uniform sampler2D now;
layout(binding = 2) uniform sampler2D before;
layout(binding = 3) uniform sampler2D mask;
layout(binding = 4, rgba32f) uniform writeonly image2D beforeOut; // the image of `before`, bound twice as in field.glsl

layout(push_constant) uniform WaveStep {
    float damping;
} wave;

const int LAST_TEXEL = (WIDTH - 1) / 4;
const int LAST_CHANNEL = (WIDTH - 1) % 4;

vec4 nowAt(int x, int y) {
    return texelFetch(now, ivec2(clamp(x, 0, LAST_TEXEL), clamp(y, 0, HEIGHT - 1)), 0);
}

// Left + right for the four cells of a texel. At an edge, a cell is its own neighbour.
vec4 sidesOf(vec4 middle, int x, int y) {
    float west = nowAt(x - 1, y).w;
    vec4 left = vec4(x == 0 ? middle.x : west, middle.xyz);
    vec4 right = vec4(middle.yzw, nowAt(x + 1, y).x);
    if (x == LAST_TEXEL) right[LAST_CHANNEL] = middle[LAST_CHANNEL];
    precise vec4 sides = left + right;
    return sides;
}

void main() {
    uint groupsAcross = TILE_WIDTH / 4 / gl_WorkGroupSize.x;
    uvec2 group = uvec2(gl_WorkGroupID.x % groupsAcross, gl_WorkGroupID.x / groupsAcross);
    ivec2 first = tileCorner() + ivec2(group * gl_WorkGroupSize.xy + gl_LocalInvocationID.xy) * ivec2(1, ROWS);
    int x = first.x, top = first.y;
    if (x > LAST_TEXEL || top >= HEIGHT) return;

    // All loads come before the first store, so that they are in flight together.
    vec4 next[ROWS];
    vec4 above = nowAt(x, top - 1);
    vec4 middle = nowAt(x, top);
    [[unroll]] for (int row = 0; row < ROWS; row++) {
        ivec2 texel = ivec2(x, min(top + row, HEIGHT - 1));
        vec4 below = nowAt(x, texel.y + 1);
        vec4 sides = sidesOf(middle, x, texel.y);
        precise vec4 ends = above + below;
        vec4 older = texelFetch(before, texel, 0);
        next[row] = MASKED ? nextHeights(sides, ends, older, wave.damping, texelFetch(mask, texel, 0))
                           : nextHeights(sides, ends, older, wave.damping);
        above = middle;
        middle = below;
    }
    [[unroll]] for (int row = 0; row < ROWS; row++) {
        if (top + row < HEIGHT) imageStore(beforeOut, ivec2(x, top + row), next[row]);
    }
}
