#version 450
// One rectangle for each line, with room for its round ends and a pixel of soft edge.
#include "include/view.glsl"

struct Line {
    vec4 ends; // from and to, in pixels
    float width;
    float brightness;
};

layout(binding = 1) readonly buffer Lines {
    Line lines[];
};

layout(location = 0) out vec2 fromMiddle; // pixels along and across
layout(location = 1) flat out vec3 shape; // half the length, half the width, and the brightness

const vec2 CORNERS[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

void main() {
    Line line = lines[gl_InstanceIndex];
    vec2 span = line.ends.zw - line.ends.xy;
    vec2 along = span == vec2(0.0) ? vec2(1.0, 0.0) : normalize(span);
    shape = vec3(0.5 * length(span), 0.5 * line.width, line.brightness);
    fromMiddle = CORNERS[gl_VertexIndex] * (vec2(shape.x, 0.0) + shape.y + 1.0);
    vec2 pixel = line.ends.xy + 0.5 * span + fromMiddle.x * along + fromMiddle.y * vec2(-along.y, along.x);
    gl_Position = vec4(2.0 * pixel / view.framePixels - 1.0, 0.0, 1.0);
}
