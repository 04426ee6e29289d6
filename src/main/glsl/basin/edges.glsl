// Absorbing edges: a band along each side of the grid, in which the surface is drawn toward rest.

struct Band {
    float cells;    // its width
    float strength; // the damping rate, summed over its cells, times half a sub-step
    float power;    // how that sum grows across it
};

// Half a sub-step's loss in the cell that lies `inward` cells from the edge.
float bandLoss(Band band, float inward) {
    vec2 across = max(1.0 - (inward + vec2(0.0, 1.0)) / band.cells, 1e-9);
    vec2 total = pow(across, vec2(band.power));
    return band.strength * (total.x - total.y);
}
