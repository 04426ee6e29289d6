#version 450
// Covers a pixel by its distance from a line.

layout(location = 0) in vec2 fromMiddle;
layout(location = 1) flat in vec3 shape;
layout(location = 0) out vec4 color;

void main() {
    float outside = length(vec2(max(abs(fromMiddle.x) - shape.x, 0.0), fromMiddle.y)) - shape.y;
    color = vec4(vec3(shape.z), clamp(0.5 - outside, 0.0, 1.0));
}
