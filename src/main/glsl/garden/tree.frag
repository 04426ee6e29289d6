#version 450
// A tree's leaf or bark. Its alpha of 0 says that it hides the sun.

layout(location = 0) flat in vec3 light;
layout(location = 0) out vec4 color;

void main() {
    color = vec4(light, 0.0);
}
