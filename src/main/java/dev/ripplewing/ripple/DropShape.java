package dev.ripplewing.ripple;

import dev.ripplewing.media.ImageFiles;
import dev.ripplewing.media.Pixels;
import java.nio.file.Path;

/** Turns a picture into the shape of an {@link ImageDrop}. */
public final class DropShape {
    /** Every device can hold a picture of this side. */
    private static final int LONGEST_SIDE = 4096;

    private DropShape() {}

    /** Red is the share of the full height: the picture's alpha if it has any, and otherwise its grey level. */
    public static Pixels read(Path file) {
        Pixels picture = ImageFiles.read(file, LONGEST_SIDE);
        boolean opaque = picture.isOpaque();
        byte[] rgba = picture.rgba();
        for (int i = 0; i < rgba.length; i += 4) {
            double grey = 0.2126 * (rgba[i] & 0xFF) + 0.7152 * (rgba[i + 1] & 0xFF) + 0.0722 * (rgba[i + 2] & 0xFF);
            rgba[i] = opaque ? (byte) Math.round(grey) : rgba[i + 3];
        }
        return picture;
    }
}
