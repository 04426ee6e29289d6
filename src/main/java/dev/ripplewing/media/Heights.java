package dev.ripplewing.media;

/** A height field in memory: metres, row by row from v = 0. */
public final class Heights {
    private final int width;
    private final int height;
    private final float[] metres;

    /** Keeps the array, without copying it. */
    public Heights(int width, int height, float[] metres) {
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

    public float get(int x, int y) {
        return metres[y * width + x];
    }
}
