// Where a vertex shader is in a grid mesh.
#include "include/grid_size.glsl"

// Which copy of the grid this vertex is in, counted over all instances.
int gridIndex() {
    return gl_InstanceIndex * COPIES + gl_VertexIndex / VERTICES;
}

vec2 gridPoint() {
    return gridPointOf(gl_VertexIndex);
}
