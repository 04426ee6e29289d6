#version 450
// The flat water plane, as two triangles.
#include "include/view.glsl"

layout(location = 0) out vec2 uv;

const vec2 CORNERS[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(0, 1), vec2(1, 0), vec2(1, 1));

void main() {
    uv = CORNERS[gl_VertexIndex];
    vec2 world = (uv - 0.5) * view.pondMetres;
    gl_Position = view.clipFromWorld * vec4(world.x, 0.0, world.y, 1.0);
}
