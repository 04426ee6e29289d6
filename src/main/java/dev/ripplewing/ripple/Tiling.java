package dev.ripplewing.ripple;

import dev.ripplewing.scene.Size;

/**
 * The tiles that the tuned kernel steps, or leaves asleep.
 *
 * @param tileCells whole texels wide
 * @param groupsInTile workgroups that share a tile
 * @param parts how many shorter strips to cut each tile into while too few are awake to fill the GPU
 */
record Tiling(Size grid, Size tileCells, int groupsInTile, int parts) {
    /** The most workgroups that Vulkan guarantees along one axis of a dispatch. */
    static final int MOST_TILES = 65535;

    /** How many it takes to cover some cells. */
    Size tilesOver(Size cells) {
        return new Size(cover(cells.width(), tileCells.width()), cover(cells.height(), tileCells.height()));
    }

    int count() {
        return cover(grid.width(), tileCells.width()) * cover(grid.height(), tileCells.height());
    }

    static int cover(int length, int piece) {
        return (length + piece - 1) / piece;
    }
}
