package dev.ripplewing.media;

import static java.util.Objects.checkIndex;

/** A picture in memory: sRGB red, green, blue and alpha, a byte each, row by row from the top. */
public final class Pixels {
    private final int width;
    private final int height;
    private final byte[] rgba;

    /** Keeps the array, without copying it. */
    public Pixels(int width, int height, byte[] rgba) {
        if (width < 0 || height < 0 || rgba.length != 4L * width * height) {
            throw new IllegalArgumentException(width + "x" + height + " pixels are not " + rgba.length + " bytes");
        }
        this.width = width;
        this.height = height;
        this.rgba = rgba;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The array itself. */
    public byte[] rgba() {
        return rgba;
    }

    /** Whether every alpha is 255. */
    public boolean isOpaque() {
        for (int i = 3; i < rgba.length; i += 4) {
            if (rgba[i] != -1) {
                return false;
            }
        }
        return true;
    }

    /** From 0 to 255. Channels count from red. Throws {@link IndexOutOfBoundsException} outside the picture. */
    public int get(int x, int y, int channel) {
        return Byte.toUnsignedInt(
                rgba[4 * (checkIndex(y, height) * width + checkIndex(x, width)) + checkIndex(channel, 4)]);
    }
}
