package dev.ripplewing.scene;

/** A stretch of a scene's time, in seconds. */
public record Span(double time, double duration) {
    /** From the start, for longer than any scene plays. */
    public static final Span ALWAYS = new Span(0, ObjectKeys.FOREVER);

    public Span {
        EventKeys.TIME.check(time);
        ObjectKeys.DURATION.check(duration);
    }

    /** From {@code time} on. */
    public static Span from(double time) {
        return new Span(time, ObjectKeys.FOREVER);
    }

    public double end() {
        return time + duration;
    }

    /** Whether a tick belongs to it. Its ends fall into ticks as an event's time does. */
    public boolean includes(long tick, double tickRate) {
        return Ticks.at(time, tickRate) <= tick && tick < Ticks.at(end(), tickRate);
    }
}
