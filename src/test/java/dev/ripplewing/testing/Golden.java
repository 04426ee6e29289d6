package dev.ripplewing.testing;

import dev.ripplewing.media.ImageFiles;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Size;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Compares a picture with one that a person has looked at. {@code -Dgolden.update=true} rewrites those. */
public final class Golden {
    private static final Path APPROVED = Path.of("src", "test", "resources", "golden");
    private static final Path REJECTED = Path.of("target", "golden");

    private Golden() {}

    /**
     * Two versions of lavapipe differ in up to 0.23% of a picture's pixels, by more than these 4 levels. The shadow of
     * the garden's boat, the least that should be noticed, changes 0.57%.
     */
    public static void assertMatches(String name, Pixels actual) {
        assertMatches(name, actual, 4, 0.004);
    }

    /** At most a {@code share} of the pixels may differ by more than {@code levels} in any channel. */
    public static void assertMatches(String name, Pixels actual, int levels, double share) {
        Path approved = APPROVED.resolve(name + ".png");
        if (Boolean.getBoolean("golden.update")) {
            OutputFiles.writePng(approved, actual);
        }
        double different = Files.exists(approved)
                ? shareDifferent(ImageFiles.read(approved, Size.MAX_FRAME_SIDE), actual, levels)
                : 1;
        if (different > share) {
            Path rejected = REJECTED.resolve(name + ".png");
            OutputFiles.writePng(rejected, actual);
            throw new AssertionError(String.format(
                    Locale.ROOT,
                    "%.2f%% of the pixels of %s differ from %s. If it looks right, run with -Dgolden.update=true",
                    100 * different,
                    rejected,
                    approved));
        }
    }

    /** The share of pixels that differ by more than {@code levels} in any channel; all, if the sizes differ. */
    public static double shareDifferent(Pixels a, Pixels b, int levels) {
        if (a.width() != b.width() || a.height() != b.height()) {
            return 1;
        }
        int different = 0;
        for (int y = 0; y < a.height(); y++) {
            for (int x = 0; x < a.width(); x++) {
                int most = 0;
                for (int channel = 0; channel < 4; channel++) {
                    most = Math.max(most, Math.abs(a.get(x, y, channel) - b.get(x, y, channel)));
                }
                different += most > levels ? 1 : 0;
            }
        }
        return (double) different / a.width() / a.height();
    }
}
