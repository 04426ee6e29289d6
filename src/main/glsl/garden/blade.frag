#version 450
// The vertex stage has done the lighting.

layout(location = 0) in vec4 light;
layout(location = 0) out vec4 color;

void main() {
    color = light;
}
