package dev.ripplewing.basin;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Vec2;

/**
 * Makes waves of one frequency, and lets other waves pass through it. A line sends a wave of amplitude {@code height}
 * to each side. A point makes {@code height} times the Hankel function H₀, which is 0.32 one wavelength away.
 *
 * @param from on the water, from 0 to 1
 * @param to the same as {@code from} for a point
 * @param radius metres over which the water is added
 * @param frequency hertz
 * @param height metres
 * @param phase radians: at the source the wave goes as sin(2π frequency (t - start) + phase)
 * @param start seconds
 * @param duration seconds; may be infinite
 */
public record Source(
        Vec2 from,
        Vec2 to,
        double radius,
        double frequency,
        double height,
        double phase,
        double start,
        double duration) {
    /** Over which a source fades in and out, so that it makes little but its own frequency. */
    private static final double FADE_PERIODS = 1.5;

    public Source {
        if (!(radius > 0
                && frequency > 0
                && duration > 0
                && Double.isFinite(radius + frequency + height + phase + start))) {
            throw new BadInputException("a source needs a radius, a frequency and a duration above 0");
        }
    }

    boolean isPoint() {
        return from.equals(to);
    }

    double angularFrequency() {
        return 2 * Math.PI * frequency;
    }

    boolean runsBetween(double earlier, double later) {
        return later > start && earlier < start + duration;
    }

    /** The water given so far, from -1 to 1. It starts and ends at 0, so a source leaves the level as it found it. */
    double stroke(double seconds) {
        double age = seconds - start;
        double fade = Math.min(FADE_PERIODS / frequency, duration / 2);
        double share = Math.max(0, Math.min(Math.min(age, duration - age) / fade, 1));
        return -share * share * (3 - 2 * share) * Math.cos(angularFrequency() * age + phase);
    }
}
