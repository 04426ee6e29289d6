package dev.ripplewing.sim;

import dev.ripplewing.scene.Ticks;

/** A world's time. The world moves in fixed ticks, and is drawn between them. */
public final class Clock {
    private double time;
    private long ticks;
    private double rate;

    Clock(double rate) {
        this.rate = rate;
    }

    /** Seconds from the start. */
    public double time() {
        return time;
    }

    /** How many ticks have begun, as if all had been at the present rate. */
    public long ticks() {
        return ticks;
    }

    /** Ticks a second. */
    public double rate() {
        return rate;
    }

    /** The time at which the last tick ends. */
    public double tickTime() {
        return ticks / rate;
    }

    /** Seconds from the end of the last tick to now. */
    public double sinceTick() {
        return Math.max(0, time - tickTime());
    }

    /** The same, in ticks. */
    public double tickFraction() {
        return sinceTick() * rate;
    }

    boolean hasTickBefore(double seconds) {
        return ticks < Ticks.at(seconds, rate);
    }

    /** Counts a tick, and moves to its end, but never past {@code limit}. */
    void tick(double limit) {
        ticks++;
        moveTo(Math.min(limit, tickTime()));
    }

    /** Within the present tick. */
    void moveTo(double seconds) {
        time = Math.max(time, seconds);
    }

    /** Sets the time, and counts the ticks before it as played. */
    void skipTo(double seconds) {
        time = seconds;
        ticks = Ticks.at(seconds, rate);
    }

    void setRate(double next) {
        if (next != rate) {
            rate = next;
            skipTo(time);
        }
    }
}
