package dev.ripplewing.view;

import dev.ripplewing.media.ImageFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Reads a picture as water and land: light is water, and dark is land. People also paint just one of the two on a
 * transparent layer. There, blue paint is water too, and what they left clear is whichever they did not paint.
 */
final class ShoreMask {
    private static final int MAX_SIDE = 2048;
    private static final float HALF = 0.5f;

    /** By how much of the full scale blue must exceed red. */
    private static final float BLUE_MARGIN = 0.1f;

    private final Pixels picture;
    private final boolean blueIsWater;
    private final boolean clearIsWater;

    private ShoreMask(Pixels picture) {
        this.picture = picture;
        long clear = 0;
        long blue = 0;
        long dark = 0;
        for (int pixel = 0; pixel < picture.width() * picture.height(); pixel++) {
            if (channel(pixel, 3) <= HALF) {
                clear++;
            } else if (isBlue(pixel)) {
                blue++;
            } else if (brightness(pixel) < HALF) {
                dark++;
            }
        }
        blueIsWater = clear > 0 && blue > dark;
        clearIsWater = !blueIsWater && dark > 0;
    }

    static Shore read(Path file, Vec2 metres) {
        Pixels picture = ImageFiles.read(file, Integer.MAX_VALUE);
        double scale = Math.min(1, (double) MAX_SIDE / Math.max(picture.width(), picture.height()));
        Size size = new Size((int) Math.max(1, Math.round(picture.width() * scale)), (int)
                Math.max(1, Math.round(picture.height() * scale)));
        float[] wetness = new ShoreMask(picture).wetness(size);
        if (IntStream.range(0, wetness.length).noneMatch(i -> wetness[i] >= HALF)) {
            throw new BadInputException("water.shore: " + file
                    + " is all land. Paint the water white: brightness 128 to 255 is water, 0 to 127 is land."
                    + " On a transparent layer, paint either the water white or blue, or the land dark");
        }
        return Shore.of(wetness, size, metres);
    }

    /** Where several pixels become one, the driest counts, so that no thin wall is lost. */
    private float[] wetness(Size size) {
        float[] wetness = new float[size.width() * size.height()];
        Arrays.fill(wetness, Float.MAX_VALUE);
        for (int y = 0; y < picture.height(); y++) {
            int row = (int) ((y + 0.5) * size.height() / picture.height());
            for (int x = 0; x < picture.width(); x++) {
                int to = row * size.width() + (int) ((x + 0.5) * size.width() / picture.width());
                wetness[to] = Math.min(wetness[to], wetness(y * picture.width() + x));
            }
        }
        return wetness;
    }

    private float wetness(int pixel) {
        float alpha = channel(pixel, 3);
        float paint = blueIsWater && isBlue(pixel) ? 1 : brightness(pixel);
        return paint * alpha + (clearIsWater ? 1 - alpha : 0);
    }

    /** From teal to violet. */
    private boolean isBlue(int pixel) {
        float blue = channel(pixel, 2);
        return blue > channel(pixel, 0) + BLUE_MARGIN && blue > channel(pixel, 1) - BLUE_MARGIN;
    }

    private float brightness(int pixel) {
        return 0.2126f * channel(pixel, 0) + 0.7152f * channel(pixel, 1) + 0.0722f * channel(pixel, 2);
    }

    private float channel(int pixel, int channel) {
        return Byte.toUnsignedInt(picture.rgba()[4 * pixel + channel]) / 255f;
    }
}
