#version 450
// Reads the surface map's height at a list of points, into the memory that the points came in.

layout(local_size_x = 64) in;
layout(binding = 0) uniform sampler2D surface;
layout(binding = 1) buffer Points { vec2 points[]; }; // in: on the pond, 0 to 1. Out: x = metres

layout(push_constant) uniform PointCount {
    uint count;
} list;

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i < list.count) points[i].x = textureLod(surface, points[i], 0.0).r;
}
