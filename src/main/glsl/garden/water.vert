#version 450
// The water's mesh, raised by the height field at the detail that its vertices can carry.
#include "garden/lattice.glsl"
#include "garden/light.glsl"

layout(location = 0) out vec3 world;

void main() {
    vec2 uv = latticePoint();
    float height = textureLod(surface, uv, log2(float(textureSize(surface, 0).x) / COLUMNS)).r;
    float most = 0.02 * garden.unit; // keeps a flood within the bank
    world = vec3((uv - 0.5) * view.pondMetres, clamp(height, -most, most)).xzy;
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
