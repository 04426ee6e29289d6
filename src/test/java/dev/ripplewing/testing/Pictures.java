package dev.ripplewing.testing;

import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.media.Pixels;
import java.nio.file.Path;
import java.util.Optional;

/** Pictures made from a formula. */
public final class Pictures {
    /** Gives red, green and blue, as channels 0 to 2, from 0 to 255. */
    public interface Paint {
        double level(int x, int y, int channel);
    }

    private Pictures() {}

    public static Pixels paint(int width, int height, Paint paint) {
        byte[] rgba = new byte[4 * width * height];
        for (int i = 0; i < rgba.length; i++) {
            rgba[i] = (byte) (i % 4 == 3 ? 255 : Math.round(paint.level(i / 4 % width, i / 4 / width, i % 4)));
        }
        return new Pixels(width, height, rgba);
    }

    /** The linear light, from 0 to 1, of an sRGB level from 0 to 255. */
    public static double linear(int level) {
        double encoded = level / 255.0;
        return encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
    }

    /** Returns the value for a file setting. */
    public static Optional<Path> save(Path file, Pixels pixels) {
        OutputFiles.writePng(file, pixels);
        return Optional.of(file);
    }
}
