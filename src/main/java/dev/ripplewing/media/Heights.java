package dev.ripplewing.media;

import static java.util.Objects.checkIndex;

/** A height field in memory: metres, row by row from v = 0. */
public final class Heights {
    private final int width;
    private final int height;
    private final float[] metres;

    /** Keeps the array, without copying it. */
    public Heights(int width, int height, float[] metres) {
        if (width < 0 || height < 0 || metres.length != (long) width * height) {
            throw new IllegalArgumentException(width + "x" + height + " cells are not " + metres.length + " heights");
        }
        this.width = width;
        this.height = height;
        this.metres = metres;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The array itself. */
    public float[] metres() {
        return metres;
    }

    /** Throws {@link IndexOutOfBoundsException} outside the field. */
    public float get(int x, int y) {
        return metres[checkIndex(y, height) * width + checkIndex(x, width)];
    }
}
