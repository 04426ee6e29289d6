// Where a body cannot go.

layout(binding = 4) uniform sampler2D cells; // see basin/cells.glsl

// A wall thinner than a cell only closes a face between two cells of water, and the first of them then stands for it.
bool isLand(ivec2 cell) {
    if (withinGrid(cell) != cell) return !sub.open;
    vec4 here = texelFetch(cells, cell, 0);
    return here.x < 0.5 || (here.y == 0.0 && shareAt(cell + ivec2(1, 0)) >= 0.5) || (here.z == 0.0 && shareAt(cell + ivec2(0, 1)) >= 0.5);
}
