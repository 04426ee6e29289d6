package dev.ripplewing.garden;

/**
 * A kind of {@link Leaf}. Colours are 0xRRGGBB, as square roots of albedo.
 *
 * @param width as a share of its length
 * @param roll the spread of its turn about its length, in radians
 * @param sway 0 for what floats
 */
record LeafForm(
        double width, double curl, int rootColor, int tipColor, double waist, double sway, double roll, double cup) {
    static LeafForm blade(double width, double curl, int rootColor, int tipColor) {
        return new LeafForm(width, curl, rootColor, tipColor, 0.95, 0.1, 0.55, 0.4);
    }

    static LeafForm leaf(double width, double curl, int rootColor, int tipColor) {
        return new LeafForm(width, curl, rootColor, tipColor, 0.02, 0.05, 0.4, 0.3);
    }

    /** With a rounded tip. */
    static LeafForm petal(double width, double curl, int rootColor, int tipColor) {
        return new LeafForm(width, curl, rootColor, tipColor, -1, 0.05, 0.3, 0.4);
    }

    static LeafForm stem(double width, double curl, int rootColor, int tipColor) {
        return new LeafForm(width, curl, rootColor, tipColor, 2, 0.001, 0, 0.7);
    }

    static LeafForm floating(double width, double curl, int rootColor, int tipColor) {
        return new LeafForm(width, curl, rootColor, tipColor, 0.02, 0, 0.06, 0.55);
    }

    LeafForm widened(double factor) {
        return new LeafForm(width * factor, curl, rootColor, tipColor, waist, sway, roll, cup);
    }

    /** From 0, which leaves it pointed, to 1. */
    LeafForm rounded(double share) {
        return new LeafForm(width, curl, rootColor, tipColor, -share, sway, roll, cup);
    }

    LeafForm curled(double radians) {
        return new LeafForm(width, radians, rootColor, tipColor, waist, sway, roll, cup);
    }

    /** {@code factor} is on the albedo's square root, and at most 1. */
    LeafForm darkened(double factor) {
        return colored(scaled(rootColor, factor), scaled(tipColor, factor));
    }

    private static int scaled(int rgb, double factor) {
        return (int) ((rgb >> 16) * factor) << 16
                | (int) ((rgb >> 8 & 0xFF) * factor) << 8
                | (int) ((rgb & 0xFF) * factor);
    }

    LeafForm colored(int root, int tip) {
        return new LeafForm(width, curl, root, tip, waist, sway, roll, cup);
    }
}
