package dev.ripplewing.sim;

import dev.ripplewing.basin.Bed;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.media.HeightFile;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.nio.file.Path;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Depths from a file or a program, for the CPU and as an R32F image of metres. */
record GivenBed(Bed bed, Image image, double deepest) {
    // The waterline is traced on this many samples a side.
    private static final int LEAST_SAMPLES = 256;
    private static final int MOST_SAMPLES = 2048;

    /** {@code white} is the depth of a PNG's brightest value. */
    static Heights read(Path file, double white) {
        HeightFile map = HeightFile.read(file);
        float[] values = map.values().metres();
        for (int i = 0; map.normalized() && i < values.length; i++) {
            values[i] *= (float) white;
        }
        return map.values();
    }

    static Bed bed(Heights depths) {
        return Bed.of(new Size(depths.width(), depths.height()), depths.metres());
    }

    static GivenBed of(Owner owner, Commands cmd, Bed bed) {
        Size size = samples(bed.size());
        float[] depths = sample(bed, size);
        Image image = new Image(owner, cmd.device(), Image.Spec.of(Format.R32F, size.width(), size.height()));
        Transfers.upload(cmd, image, bytes -> bytes.asFloatBuffer().put(depths));
        return new GivenBed(
                bed,
                image,
                IntStream.range(0, depths.length)
                        .mapToDouble(i -> depths[i])
                        .max()
                        .orElseThrow());
    }

    /** With this bed's land, and the outline's. */
    Shore shore(Shore outline, Vec2 metres) {
        Bed both = bed.within(outline);
        Size size = samples(both.resolution());
        float[] wetness = sample(both, size);
        for (int i = 0; i < wetness.length; i++) {
            wetness[i] = Math.signum(wetness[i]);
        }
        return Shore.of(wetness, size, metres);
    }

    private static Size samples(Size wanted) {
        IntUnaryOperator fit = side -> Math.max(LEAST_SAMPLES, Math.min(side, MOST_SAMPLES));
        return new Size(fit.applyAsInt(wanted.width()), fit.applyAsInt(wanted.height()));
    }

    private static float[] sample(Bed bed, Size size) {
        float[] depths = new float[(int) size.area()];
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                depths[y * size.width() + x] = (float) bed.depthAt((x + 0.5) / size.width(), (y + 0.5) / size.height());
            }
        }
        return depths;
    }
}
