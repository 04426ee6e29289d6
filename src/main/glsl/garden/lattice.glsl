// The vertices of a mesh that Lattice.java indexes: a grid of COLUMNS by ROWS quads.

layout(constant_id = 1) const int COLUMNS = 1;
layout(constant_id = 2) const int ROWS = 1;

// From 0 to 1 both ways.
vec2 latticePoint() {
    return vec2(gl_VertexIndex % (COLUMNS + 1), gl_VertexIndex / (COLUMNS + 1)) / vec2(COLUMNS, ROWS);
}
