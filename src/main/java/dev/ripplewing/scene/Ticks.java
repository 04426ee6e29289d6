package dev.ripplewing.scene;

/** The world advances in fixed ticks, whatever the frame rate. */
public final class Ticks {
    /** Keeps a time such as 0.1, which binary cannot hold, from falling into the tick before. */
    private static final double SLACK = 1e-6;

    private Ticks() {}

    /** How many ticks have run by {@code seconds}, which is also the number of the tick that it falls in. */
    public static long at(double seconds, double tickRate) {
        return (long) Math.floor(seconds * tickRate + SLACK);
    }
}
