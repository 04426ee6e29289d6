package dev.ripplewing.view;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Indices;
import dev.ripplewing.gpu.Owner;

/** Indexes a grid of quads, whose vertices a shader places with include/grid.glsl. */
public final class GridIndices {
    private GridIndices() {}

    /** With {@code copies} of the grid in each instance. */
    public static Indices of(Owner owner, Commands cmd, int columns, int rows, int copies) {
        int[] corners = new int[6 * columns * rows * copies];
        for (int quad = 0; quad < columns * rows * copies; quad++) {
            int upper = quad + quad / columns + quad / (columns * rows) * (columns + 1);
            int lower = upper + columns + 1;
            System.arraycopy(new int[] {upper, upper + 1, lower, lower, upper + 1, lower + 1}, 0, corners, 6 * quad, 6);
        }
        return new Indices(owner, cmd, corners);
    }
}
