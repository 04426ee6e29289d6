#version 450
// Reads the water at a list of points, into the memory that the points came in. Nothing is read across a wall.
#extension GL_EXT_control_flow_attributes : require
#include "basin/cells.glsl"

struct Reading {
    vec2 slope;    // in: the point, from 0 to 1
    vec2 velocity; // metres a second, along the surface
    float height;
    float rise;
    float depth;
};

layout(local_size_x = 64) in;
layout(binding = 1) uniform sampler2D height;
layout(binding = 2) uniform sampler2D rise;
layout(binding = 3) uniform sampler2D potential;
layout(binding = 4) buffer Readings { Reading readings[]; };

layout(push_constant) uniform Probing {
    vec2 cellMetres;
    int count;
} probing;

// By central differences in open water, and by one side's beside a wall.
vec2 gradient(sampler2D field, ivec2 cell) {
    vec2 result;
    [[unroll]] for (int axis = 0; axis < 2; axis++) {
        ivec2 along = ivec2(1 - axis, axis);
        int ahead = int(cellAt(cell)[1 + axis] > 0.0), behind = int(cellAt(cell - along)[1 + axis] > 0.0);
        float change = texelFetch(field, cell + ahead * along, 0).r - texelFetch(field, cell - behind * along, 0).r;
        result[axis] = change / (max(ahead + behind, 1) * probing.cellMetres[axis]);
    }
    return result;
}

void main() {
    uint point = gl_GlobalInvocationID.x;
    if (point >= probing.count) return;
    ivec2 last = textureSize(cells, 0) - 1;
    vec2 at = clamp(readings[point].slope * vec2(last + 1) - 0.5, vec2(0.0), vec2(last));
    ivec2 own = ivec2(at + 0.5), toward = ivec2(sign(at - vec2(own)));
    vec2 away = abs(at - vec2(own));

    // The four nearest cells, as far as open faces lead to them from the nearest.
    ivec2 stepX = ivec2(toward.x, 0), stepY = ivec2(0, toward.y);
    vec2 open = sign(vec2(cellAt(own + min(stepX, 0)).y, cellAt(own + min(stepY, 0)).z));
    float diagonal = open.x * open.y * sign(cellAt(own + stepX + min(stepY, 0)).z);
    vec4 weights = vec4(1.0 - away.x, away.x, 1.0 - away.x, away.x) * vec2(1.0 - away.y, away.y).xxyy;
    weights *= vec4(1.0, open, diagonal);
    weights *= sign(cellAt(own).x) / dot(weights, vec4(1.0));

    Reading sum = Reading(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0);
    [[unroll]] for (int i = 0; i < 4; i++) {
        ivec2 cell = own + toward * ivec2(i & 1, i >> 1);
        sum.slope += weights[i] * gradient(height, cell);
        sum.velocity += weights[i] * gradient(potential, cell);
        sum.height += weights[i] * texelFetch(height, cell, 0).r;
        sum.rise += weights[i] * texelFetch(rise, cell, 0).r;
        sum.depth += weights[i] * cellAt(cell).w;
    }
    readings[point] = sum;
}
