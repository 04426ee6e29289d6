package dev.ripplewing;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.World;
import java.util.EnumSet;
import java.util.function.Consumer;

/** An effect in a host program: a {@link World} with one part, which plays on the host's clock. */
abstract class HostEffect implements Effect {
    /** As for an event. */
    private static final double LATEST_SECONDS = 1e9;

    /** The most that is played to catch up after a gap. */
    private static final double CATCH_UP_SECONDS = 1;

    final HostFrames frames;
    final World world;
    private final Owner owner;
    private boolean closed;

    HostEffect(Owner owner, HostFrames frames, Scene scene, World.Part part) {
        this.owner = owner;
        this.frames = frames;
        world = new World(owner, withHostDefaults(requireNonNull(scene, "scene")), EnumSet.of(part));
        owner.onClose(() -> closed = true);
    }

    @Override
    public final void change(Scene settings) {
        run(() -> world.change(withHostDefaults(requireNonNull(settings, "settings"))));
    }

    @Override
    public final void advanceTo(Frame frame, double seconds) {
        record(frame, cmd -> {
            checkTime(world, seconds);
            if (seconds - CATCH_UP_SECONDS > world.time()) {
                world.skipTo(seconds - CATCH_UP_SECONDS);
            }
            world.advance(cmd, seconds, Long.MAX_VALUE);
        });
    }

    @Override
    public final void close() {
        frames.run(() -> {
            if (!closed) {
                closed = true;
                frames.retire(owner);
            }
        });
    }

    /** Runs a public call that needs no frame. */
    final void run(Runnable work) {
        frames.run(() -> {
            checkOpen();
            work.run();
        });
    }

    /** Runs a public call that records into a frame. */
    final void record(Frame frame, Consumer<Commands> work) {
        run(() -> work.accept(frames.commands(frame)));
    }

    final void checkOpen() {
        if (closed) {
            throw new IllegalStateException("this effect is closed, or the Ripplewing that made it is");
        }
    }

    static void checkTime(World world, double seconds) {
        if (!(seconds >= world.time() && seconds <= LATEST_SECONDS)) {
            throw new IllegalArgumentException(
                    "the time must be from " + world.time() + " to " + LATEST_SECONDS + " seconds, not " + seconds);
        }
    }

    /** Some defaults suit only our own picture. A host wants true heights, and the flock that it asked for. */
    static Scene withHostDefaults(Scene settings) {
        return orElse(
                orElse(orElse(settings, Water.RELIEF, 1.0), Butterflies.ENABLED, true), Butterflies.SCATTER, true);
    }

    private static <T> Scene orElse(Scene scene, Setting<T> setting, T value) {
        return scene.has(setting) ? scene : scene.with(setting, value);
    }
}
