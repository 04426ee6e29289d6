// The vertices of a mesh that Lattice.java indexes: a grid of COLUMNS by ROWS quads.

layout(constant_id = 1) const int COLUMNS = 1;
layout(constant_id = 2) const int ROWS = 1;

// Small meshes come many to an instance, since a GPU's front end is slow over tiny instances.
const int VERTICES = (COLUMNS + 1) * (ROWS + 1);
layout(constant_id = 4) const int COPIES = 1;

int latticeItem() {
    return gl_InstanceIndex * COPIES + gl_VertexIndex / VERTICES;
}

// From 0 to 1 both ways.
vec2 latticePoint() {
    int vertex = gl_VertexIndex % VERTICES;
    return vec2(vertex % (COLUMNS + 1), vertex / (COLUMNS + 1)) / vec2(COLUMNS, ROWS);
}
