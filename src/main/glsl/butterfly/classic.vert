#version 450
// The five-vertex butterfly, flapped and lit.
#include "butterfly/flap.glsl"

layout(location = 0) out vec3 color;

void main() {
    Particle b = flock[gl_InstanceIndex];
    vec3 vertex = MESH[gl_VertexIndex], normal;
    vec3 world = flapped(b, vertex, normal);
    gl_Position = view.clipFromWorld * vec4(world, 1.0);

    // Lit from either side; darker at the body and the trailing corners, which shows the heading.
    float lit = abs(dot(normal, view.towardSun.xyz));
    color = unpackUnorm4x8(b.color).rgb * (0.55 + 0.6 * lit) * (vertex.z > 0.0 ? 1.0 : vertex.z < 0.0 ? 0.5 : 0.15);
}
