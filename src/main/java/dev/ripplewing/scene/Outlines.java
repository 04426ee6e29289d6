package dev.ripplewing.scene;

/** The built-in shapes of water, as rough signed distances on a unit square: positive on water. */
final class Outlines {
    private Outlines() {}

    /** A rounded garden pond, with a bulge of bank at the back. */
    static double pond(double u, double v) {
        double water = blend(disc(u, v, 0.37, 0.52, 0.33), disc(u, v, 0.64, 0.50, 0.32), 0.12);
        double bulge = -disc(u, v, 0.47, 0.03, 0.17);
        return -blend(-water, -bulge, 0.12) + 0.008 * wobble(u, v, 17);
    }

    /** Three basins that run together, and two islands. */
    static double lake(double u, double v) {
        double water = blend(disc(u, v, 0.34, 0.38, 0.29), disc(u, v, 0.68, 0.63, 0.27), 0.1);
        water = blend(water, disc(u, v, 0.27, 0.74, 0.18), 0.08);
        water = blend(water, disc(u, v, 0.76, 0.26, 0.17), 0.08);
        double islands = Math.max(disc(u, v, 0.58, 0.44, 0.055), disc(u, v, 0.31, 0.62, 0.032));
        return Math.min(water, -islands) + 0.009 * wobble(u, v, 23) + 0.003 * wobble(v, u, 61);
    }

    private static double disc(double u, double v, double centreU, double centreV, double radius) {
        return radius - Math.sqrt((u - centreU) * (u - centreU) + (v - centreV) * (v - centreV));
    }

    /** The union of two shapes, with the corner between them filled in over {@code width}. */
    private static double blend(double a, double b, double width) {
        double near = Math.max(0, 1 - Math.abs(a - b) / width);
        return Math.max(a, b) + near * near * width / 4;
    }

    private static double wobble(double u, double v, double frequency) {
        return Math.sin(frequency * u + 1.7 * Math.sin(0.8 * frequency * v))
                * Math.cos(0.9 * frequency * v - 0.4 * frequency * u);
    }
}
