#version 450
// The ground's mesh: fine over the ground maps, then in ever larger quads out to the trees.
#include "include/grid.glsl"
#include "garden/light.glsl"

layout(location = 0) out vec3 world;

const float INNER = 0.92;

void main() {
    vec2 p = 2.0 * gridPoint() - 1.0;
    float beyond = max(max(abs(p.x), abs(p.y)) - INNER, 0.0) / (1.0 - INNER);
    world.xz = 0.5 * garden.groundMetres * p / INNER * pow(2.0 * garden.radius / min(garden.groundMetres.x, garden.groundMetres.y), beyond * beyond);
    world.xz *= min(1.0, garden.radius / max(length(world.xz), 1e-9));
    world.y = groundHeight(world.xz, 0.5 * garden.groundMetres.x / COLUMNS);
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
