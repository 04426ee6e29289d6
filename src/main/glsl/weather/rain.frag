#version 450
// A streak of rain, which fades toward its edges and ends.

layout(location = 0) centroid in vec2 onStreak;
layout(location = 1) flat in vec4 light;
layout(location = 0) out vec4 color;

void main() {
    float fade = max(1.0 - dot(onStreak, onStreak), 0.0);
    color = vec4(light.rgb, light.a * fade * fade);
}
