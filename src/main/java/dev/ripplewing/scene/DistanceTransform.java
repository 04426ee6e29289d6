package dev.ripplewing.scene;

import java.util.function.IntPredicate;

/**
 * The exact distance from every pixel to the nearest marked one, in linear time. Along a line, the squared distance is
 * the lower envelope of one parabola for each pixel (Felzenszwalb and Huttenlocher); rows, then columns, give 2D.
 */
final class DistanceTransform {
    private static final float UNREACHED = Float.POSITIVE_INFINITY;

    private DistanceTransform() {}

    /** In the units of {@code pixel}; infinite if no pixel is marked. */
    static float[] of(Size size, Vec2 pixel, IntPredicate marked) {
        float[] squared = new float[size.width() * size.height()];
        for (int i = 0; i < squared.length; i++) {
            squared[i] = marked.test(i) ? 0 : UNREACHED;
        }
        for (int y = 0; y < size.height(); y++) {
            envelope(squared, y * size.width(), 1, size.width(), pixel.x());
        }
        for (int x = 0; x < size.width(); x++) {
            envelope(squared, x, size.width(), size.height(), pixel.y());
        }
        for (int i = 0; i < squared.length; i++) {
            squared[i] = (float) Math.sqrt(squared[i]);
        }
        return squared;
    }

    private static void envelope(float[] squared, int first, int stride, int count, double spacing) {
        double[] apex = new double[count];
        double[] lift = new double[count];
        double[] lowestFrom = new double[count];
        int top = -1;
        for (int i = 0; i < count; i++) {
            double at = i * spacing;
            double value = squared[first + i * stride];
            if (value == UNREACHED) {
                continue;
            }
            double crossing = Double.NEGATIVE_INFINITY;
            for (; top >= 0; top--) {
                crossing = (value + at * at - lift[top] - apex[top] * apex[top]) / (2 * (at - apex[top]));
                if (crossing > lowestFrom[top]) {
                    break;
                }
            }
            top++;
            apex[top] = at;
            lift[top] = value;
            lowestFrom[top] = crossing;
        }
        for (int i = 0, lowest = 0; i < count && top >= 0; i++) {
            while (lowest < top && lowestFrom[lowest + 1] < i * spacing) {
                lowest++;
            }
            double offset = i * spacing - apex[lowest];
            squared[first + i * stride] = (float) (offset * offset + lift[lowest]);
        }
    }
}
