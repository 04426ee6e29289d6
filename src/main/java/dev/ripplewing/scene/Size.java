package dev.ripplewing.scene;

/** A count of cells or pixels. */
public record Size(int width, int height) {
    public static final int MAX_FRAME_SIDE = 16384;

    /** Refuses a size that no frame can have. */
    public static Size ofFrame(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_FRAME_SIDE) {
            throw new BadInputException(
                    "a frame must be 1 to " + MAX_FRAME_SIDE + " pixels a side, not " + width + "x" + height);
        }
        return new Size(width, height);
    }

    public double aspect() {
        return (double) width / height;
    }

    public long area() {
        return (long) width * height;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
