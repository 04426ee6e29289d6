package dev.ripplewing.level;

import dev.ripplewing.media.Pixels;
import dev.ripplewing.mesh.Surface;
import java.util.Arrays;
import java.util.SplittableRandom;

/** A grey texture that repeats, of noise at several scales. A {@code stretch} above 1 draws it out along u, as grain. */
record NoisePicture(int stretch, double contrast) implements Surface.Picture {
    private static final int SIDE = 256;

    /** Smooth noise from 0 to 1 that repeats every {@code across} units along x, and every {@code down} along y. */
    static double noise(double x, double y, int across, int down) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        double sum = 0;
        for (int i = 0; i < 4; i++) {
            int column = left + i % 2;
            int row = top + (i >> 1);
            double value = new SplittableRandom(
                            Math.floorMod(column, across) * 7919L + Math.floorMod(row, down) * 104_729L + down)
                    .nextDouble();
            sum += value * ease(1 - Math.abs(x - column)) * ease(1 - Math.abs(y - row));
        }
        return sum;
    }

    @Override
    public Pixels decode(int maxSide) {
        byte[] rgba = new byte[4 * SIDE * SIDE];
        for (int i = 0; i < SIDE * SIDE; i++) {
            int row = i / SIDE;
            double sum = 0;
            for (int down = 8; down <= 128; down *= 2) {
                int across = Math.max(1, down / stretch);
                sum += noise((double) (i % SIDE) * across / SIDE, (double) row * down / SIDE, across, down) - 0.5;
            }
            Arrays.fill(rgba, 4 * i, 4 * i + 3, (byte) Math.max(0, Math.min(215 + 255 * contrast * sum, 255)));
            rgba[4 * i + 3] = -1;
        }
        return new Pixels(SIDE, SIDE, rgba);
    }

    @Override
    public long area() {
        return SIDE * SIDE;
    }

    private static double ease(double t) {
        return t * t * (3 - 2 * t);
    }
}
