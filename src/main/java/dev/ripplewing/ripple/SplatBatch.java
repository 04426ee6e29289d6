package dev.ripplewing.ripple;

import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Rain;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The splats of one tick. They are kept as bare numbers, so that heavy rain makes no garbage. */
public final class SplatBatch {
    /** The size of {@code Splat} in splat.comp. */
    static final int BYTES = 32;

    // Offsets in `values`. Positions are from 0 to 1.
    private static final int FROM = 0;
    private static final int TO = 2;
    private static final int RADIUS = 4;
    private static final int HEIGHT = 5;
    private static final int CODE = 6;
    private static final int REACH = 7;
    private static final int STRIDE = 8;

    private float[] values = new float[16 * STRIDE];
    private int count;
    private @Nullable GpuRain downpour;

    public void drop(double u, double v, double radius, double height, Drop.Shape shape) {
        add(u, v, u, v, radius, height, Profile.of(shape));
    }

    /** One tick of the scene's rain. */
    public void rain(Scene scene, SplittableRandom random) {
        double expected = scene.get(Rain.RATE) / scene.get(Settings.TICK_RATE);
        if (expected > GpuRain.LEAST_DROPS) {
            downpour = GpuRain.of(scene, expected, random.nextInt());
            return;
        }
        double radius = scene.get(Rain.RADIUS);
        double height = scene.get(Rain.HEIGHT);
        Drop.Shape shape = scene.get(Rain.SHAPE);
        for (long left = (long) (expected + random.nextDouble()); left > 0; left--) {
            double size = random.nextDouble(1 - GpuRain.VARIETY, 1 + GpuRain.VARIETY);
            drop(random.nextDouble(), random.nextDouble(), radius * size, height * size, shape);
        }
    }

    /** One tick's piece of a stroke. */
    public void furrow(Vec2 from, Vec2 to, double radius, double depth) {
        if (!from.equals(to)) {
            add(from.x(), from.y(), to.x(), to.y(), radius, depth, Profile.FURROW);
        }
    }

    public int count() {
        return count;
    }

    public void clear() {
        count = 0;
        downpour = null;
    }

    @Nullable
    GpuRain downpour() {
        return downpour;
    }

    /** Of the listed splats, in metres up or down. */
    double highest() {
        float highest = 0;
        for (int at = 0; at < count * STRIDE; at += STRIDE) {
            highest = Math.max(highest, Math.abs(values[at + HEIGHT]));
        }
        return highest;
    }

    /** A drop on land does nothing, even where its rim would reach the water. */
    void discardDropsOnLand(Shore shore) {
        if (!shore.hasLand()) {
            return;
        }
        int kept = 0;
        for (int at = 0; at < count * STRIDE; at += STRIDE) {
            if (values[at + CODE] == Profile.FURROW.code
                    || shore.distance(values[at + FROM], values[at + FROM + 1]) > 0) {
                System.arraycopy(values, at, values, kept++ * STRIDE, STRIDE);
            }
        }
        count = kept;
    }

    /** The least u ({@code axis} 0) or v (1) that a splat touches, on a pond {@code metres} long that way. */
    double low(int splat, int axis, double metres) {
        int at = splat * STRIDE;
        return Math.min(values[at + FROM + axis], values[at + TO + axis]) - values[at + REACH] / metres;
    }

    double high(int splat, int axis, double metres) {
        int at = splat * STRIDE;
        return Math.max(values[at + FROM + axis], values[at + TO + axis]) + values[at + REACH] / metres;
    }

    void writeTo(ByteBuffer out, Vec2 pondMetres) {
        for (int at = 0; at < count * STRIDE; at += STRIDE) {
            for (int end = FROM; end <= TO; end += 2) {
                out.putFloat((float) (values[at + end] * pondMetres.x()))
                        .putFloat((float) (values[at + end + 1] * pondMetres.y()));
            }
            out.putFloat(values[at + RADIUS])
                    .putFloat(values[at + HEIGHT])
                    .putInt((int) values[at + CODE])
                    .putInt(0);
        }
    }

    private void add(
            double fromU, double fromV, double toU, double toV, double radius, double height, Profile profile) {
        int at = count++ * STRIDE;
        if (at == values.length) {
            values = Arrays.copyOf(values, 2 * at);
        }
        values[at + FROM] = (float) fromU;
        values[at + FROM + 1] = (float) fromV;
        values[at + TO] = (float) toU;
        values[at + TO + 1] = (float) toV;
        values[at + RADIUS] = (float) radius;
        values[at + HEIGHT] = (float) height;
        values[at + CODE] = (float) profile.code;
        values[at + REACH] = (float) radius * profile.reach;
    }
}
