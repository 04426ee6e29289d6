#version 450
// The vertex stage has done the lighting.

layout(location = 0) in vec3 color;
layout(location = 0) out vec4 light;

void main() {
    light = vec4(max(color, 0.0), 1.0);
}
