package dev.ripplewing.ripple;

import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.ImageDrop;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
    private static final int STRIDE = 7;

    /** A splat that reaches further round the water than this is level all over it. */
    private static final int MOST_WRAPS = 4;

    /** By their codes. */
    private static final List<Profile> PROFILES = List.of(Profile.values());

    /** A tick of rain that is too heavy to list. */
    private record HeavyRain(RainParameters rain, int seed) {}

    private float[] values = new float[16 * STRIDE];
    private int count;
    private final List<ImageDrop> imageDrops = new ArrayList<>();
    private @Nullable HeavyRain heavyRain;

    public void drop(double u, double v, double radius, double height, Drop.Shape shape) {
        add(u, v, u, v, radius, height, Profile.of(shape));
    }

    public void drop(ImageDrop drop) {
        imageDrops.add(drop);
    }

    /** One tick of rain. */
    public void rain(RainParameters rain, SplittableRandom random) {
        if (rain.dropsPerTick() > GpuRain.LEAST_DROPS) {
            heavyRain = new HeavyRain(rain, random.nextInt());
            return;
        }
        list(rain, random);
    }

    private void list(RainParameters rain, SplittableRandom random) {
        rain.fall(
                random,
                Long.MAX_VALUE,
                (u, v, size) -> drop(u, v, rain.radius() * size, rain.height() * size, rain.shape()));
    }

    /** One tick's piece of a stroke. */
    public void strokeSegment(Vec2 from, Vec2 to, double radius, double depth) {
        if (!from.equals(to)) {
            add(from.x(), from.y(), to.x(), to.y(), radius, depth, Profile.STROKE);
        }
    }

    public int count() {
        return count;
    }

    public void clear() {
        count = 0;
        heavyRain = null;
        imageDrops.clear();
    }

    List<ImageDrop> imageDrops() {
        return imageDrops;
    }

    /** For edges that wrap: gives each splat a copy beyond the opposite of every edge that it crosses. */
    void wrap(Domain domain) {
        if (heavyRain != null) {
            RainParameters rain = heavyRain.rain();
            list(rain, new SplittableRandom(heavyRain.seed()));
            heavyRain = null;
        }
        for (int axis = 0; axis < 2; axis++) {
            double side = axis == 0 ? domain.metres().x() : domain.metres().y();
            for (int splat = count - 1; splat >= 0; splat--) {
                double reach = Math.min(reach(splat, axis, domain.cellMetres()) / side, MOST_WRAPS);
                for (int shift = (int) Math.ceil(-high(splat, axis) - reach);
                        low(splat, axis) - reach + shift < 1;
                        shift++) {
                    if (shift != 0) {
                        int at = next();
                        System.arraycopy(values, splat * STRIDE, values, at, STRIDE);
                        values[at + FROM + axis] += shift;
                        values[at + TO + axis] += shift;
                    }
                }
            }
        }
    }

    @Nullable
    GpuRain gpuRain(Domain domain) {
        return heavyRain == null ? null : GpuRain.of(heavyRain.rain(), domain, heavyRain.seed());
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
            if (values[at + CODE] == Profile.STROKE.code
                    || shore.distance(values[at + FROM], values[at + FROM + 1]) > 0) {
                System.arraycopy(values, at, values, kept++ * STRIDE, STRIDE);
            }
        }
        count = kept;
    }

    /** The least u ({@code axis} 0) or v (1) of a splat's centre. */
    double low(int splat, int axis) {
        return Math.min(values[splat * STRIDE + FROM + axis], values[splat * STRIDE + TO + axis]);
    }

    double high(int splat, int axis) {
        return Math.max(values[splat * STRIDE + FROM + axis], values[splat * STRIDE + TO + axis]);
    }

    /** How many metres a splat reaches from its centre along an axis. One narrower than a cell is widened to a cell. */
    double reach(int splat, int axis, Vec2 cellMetres) {
        float radius = values[splat * STRIDE + RADIUS];
        float widened = Math.max(radius, (float) (axis == 0 ? cellMetres.x() : cellMetres.y()));
        return widened * PROFILES.get((int) values[splat * STRIDE + CODE]).reachOn(cellMetres, radius);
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

    /** Makes room for a splat, and returns its offset. */
    private int next() {
        int at = count++ * STRIDE;
        if (at == values.length) {
            values = Arrays.copyOf(values, 2 * at);
        }
        return at;
    }

    private void add(
            double fromU, double fromV, double toU, double toV, double radius, double height, Profile profile) {
        int at = next();
        values[at + FROM] = (float) fromU;
        values[at + FROM + 1] = (float) fromV;
        values[at + TO] = (float) toU;
        values[at + TO + 1] = (float) toV;
        values[at + RADIUS] = (float) radius;
        values[at + HEIGHT] = (float) height;
        values[at + CODE] = (float) profile.code;
    }
}
