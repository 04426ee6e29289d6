package dev.ripplewing.ripple;

import dev.ripplewing.scene.Drop;
import java.util.SplittableRandom;

/** Drops at random places. {@code radius} and {@code height} are means, in metres. */
public record RainParameters(double dropsPerTick, double radius, double height, Drop.Shape shape) {
    /** Takes a drop's position from 0 to 1, and its size as a share of the mean. */
    public interface Sink {
        void accept(double u, double v, double size);
    }

    /** The drops of one tick, but no more than {@code most}. */
    public void fall(SplittableRandom random, long most, Sink sink) {
        for (long left = Math.min(most, (long) (dropsPerTick + random.nextDouble())); left > 0; left--) {
            double size = random.nextDouble(1 - GpuRain.VARIETY, 1 + GpuRain.VARIETY);
            sink.accept(random.nextDouble(), random.nextDouble(), size);
        }
    }
}
