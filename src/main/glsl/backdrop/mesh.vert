#version 450
// A user's mesh, three corners a triangle, scaled from the unit sphere.
#include "include/view.glsl"
#include "backdrop/mesh_part.glsl"

// Two for each corner: the position, the normal, and the place on the pond.
layout(binding = 1) readonly buffer Corners { vec4 corners[]; };

layout(location = 0) out vec3 world;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec2 onPond;

void main() {
    int corner = part.firstCorner + gl_VertexIndex;
    vec4 first = corners[2 * corner], second = corners[2 * corner + 1];
    world = first.xyz * part.radius;
    normal = vec3(first.w, second.xy);
    onPond = second.zw;
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
