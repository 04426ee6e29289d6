// The outlines of leaves: a share of the full breadth, from the root at t = 0 to the tip at 1.

// What the fragment stage cuts out of a small leaf's few triangles.
const int UNCUT = 0, POINTED = 1, LOBED = 2, ROUNDED = 3;

float pointedOutline(float t) {
    return 2.3 * sqrt(max(t * (1.0 - t), 0.0)) * (1.15 - 0.6 * t) * (1.0 - 0.35 * t * t);
}

float roundedOutline(float t) {
    return 2.0 * sqrt(max(t * (1.0 - t), 0.0)) * (0.75 + 0.45 * t);
}

// Of those triangles, which enclose the cut.
float uncutOutline(int cut, float t) {
    return cut == ROUNDED ? 0.45 + 2.4 * t - 2.0 * t * t : cut == LOBED ? 1.0 - t * t * t : (1.0 - t) * (0.7 + 3.0 * t);
}
