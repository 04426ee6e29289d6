// The size of a mesh that view/GridIndices.java indexes: a grid of COLUMNS by ROWS quads.
// Specialization constant 0 is left to the shader that includes this.

layout(constant_id = 1) const int COLUMNS = 1;
layout(constant_id = 2) const int ROWS = 1;

// Small meshes come many to an instance, since a GPU's front end is slow over tiny instances.
layout(constant_id = 3) const int COPIES = 1;

const int VERTICES = (COLUMNS + 1) * (ROWS + 1);

// From 0 to 1 both ways.
vec2 gridPointOf(int index) {
    int vertex = index % VERTICES;
    return vec2(vertex % (COLUMNS + 1), vertex / (COLUMNS + 1)) / vec2(COLUMNS, ROWS);
}
