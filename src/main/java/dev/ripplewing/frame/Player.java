package dev.ripplewing.frame;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.Effect;
import dev.ripplewing.Frame;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Ticks;

/** An effect's settings, clock and lifetime. A host program and our own {@link World} drive the same three subclasses. */
abstract class Player implements Effect {
    /** As for an event. */
    private static final double LATEST_SECONDS = 1e9;

    final Home home;
    final Owner owner;
    Scene scene;

    /** How many have run. */
    long ticks;

    double time;

    /** Part of each cache key, so that a restart builds the state anew. */
    int restarts;

    private boolean closed;

    Player(Home home, Scene scene) {
        this.home = home;
        this.scene = home.adapt(requireNonNull(scene, "scene"));
        owner = home.newOwner();
        owner.onClose(() -> closed = true);
    }

    /** Records one tick. {@link #ticks} already counts it. */
    abstract void tick(Commands cmd);

    @Override
    public void change(Scene settings) {
        checkOpen();
        double rate = rate();
        scene = home.adapt(requireNonNull(settings, "settings"));
        if (rate() != rate) {
            skipTo(time);
        }
    }

    @Override
    public void advanceTo(Frame frame, double seconds) {
        Commands cmd = commands(frame);
        if (!(seconds >= time && seconds <= LATEST_SECONDS)) {
            throw new IllegalArgumentException(
                    "the time must be from " + time + " to " + LATEST_SECONDS + " seconds, not " + seconds);
        }
        long due = Ticks.at(seconds, rate());
        ticks = Math.max(ticks, due - (long) Math.ceil(rate()));
        while (ticks < due) {
            ticks++;
            tick(cmd);
        }
        time = seconds;
    }

    @Override
    public final void close() {
        if (!closed) {
            closed = true;
            home.retire(owner);
        }
    }

    /** Back to time 0, with nothing left of what has played. */
    void restart(Scene next) {
        change(next);
        skipTo(0);
        restarts++;
    }

    /** Sets the clock without playing the ticks between. */
    final void skipTo(double seconds) {
        time = seconds;
        ticks = Ticks.at(seconds, rate());
    }

    final double rate() {
        return scene.get(Settings.TICK_RATE);
    }

    final double sinceTick() {
        return Math.max(0, time - ticks / rate());
    }

    final Commands commands(Frame frame) {
        checkOpen();
        return home.commands(frame);
    }

    final boolean isOpen() {
        return !closed;
    }

    final void checkOpen() {
        if (closed) {
            throw new IllegalStateException("this effect is closed, or the Ripplewing that made it is");
        }
    }
}
