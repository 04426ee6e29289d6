#version 450
// The vertex stage has done the lighting.

layout(location = 0) centroid in vec3 light;
layout(location = 0) out vec4 color;

void main() {
    color = vec4(light, 1.0);
}
