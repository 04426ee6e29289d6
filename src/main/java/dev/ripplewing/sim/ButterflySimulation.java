package dev.ripplewing.sim;

import dev.ripplewing.butterfly.Flock;
import dev.ripplewing.butterfly.FlockParameters;
import dev.ripplewing.butterfly.Surroundings;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Ticks;
import dev.ripplewing.scene.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The flock as it plays. */
public final class ButterflySimulation {
    /** Tells what there is to notice at a time. */
    interface SurroundingsSource {
        Surroundings at(Commands cmd, double time);
    }

    private record Scare(Vec2 at, double time) {}

    private final Clock clock;
    private final Cached<Flock> flock;
    private final List<Scare> scares = new ArrayList<>();
    private SurroundingsSource surroundings = (cmd, now) -> scaresAt(now);
    private Scene scene;
    private FlockParameters parameters;

    /** Part of the cache key, so that a restart builds the state anew. */
    private int restarts;

    /** Unlike the clock's count, it never jumps. */
    private long ticksPlayed;

    /** Null until it has been checked against the present settings. */
    private @Nullable Flock built;

    ButterflySimulation(Owner owner, Clock clock, Scene scene) {
        this.clock = clock;
        this.scene = scene;
        parameters = FlockSettings.parameters(scene);
        flock = new Cached<>(owner);
        owner.onClose(() -> built = null); // a pond in another world may still ask for touches
    }

    /** Null while no butterfly shows. */
    public @Nullable Flock flock(Commands cmd) {
        if (built == null && scene.get(Butterflies.ENABLED) && scene.get(Butterflies.COUNT) > 0) {
            Flock.Spec spec = FlockSettings.spec(scene);
            built = flock.get(
                    cmd,
                    List.of(restarts, spec),
                    it -> new Flock(it, cmd, spec, parameters, surroundings.at(cmd, clock.tickTime())));
        }
        return built;
    }

    public FlockParameters parameters() {
        return parameters;
    }

    /** Startles the butterflies over a position on the pond, in a world that has no other surroundings. */
    public void scatter(Vec2 at) {
        forgetOldScares(clock.time());
        scares.add(new Scare(at, clock.time()));
    }

    void surround(SurroundingsSource source) {
        surroundings = source;
    }

    void change(Scene settings) {
        scene = settings;
        parameters = FlockSettings.parameters(settings);
        built = null;
    }

    void restart() {
        restarts++;
        scares.clear();
        built = null;
    }

    void tick(Commands cmd) {
        ticksPlayed++;
        Flock flying = flock(cmd);
        if (flying != null) {
            flying.tick(cmd, ticksPlayed, parameters, surroundings.at(cmd, clock.tickTime()));
        }
    }

    /** How many ticks had been played {@code secondsAgo}. */
    long ticksPlayed(double secondsAgo) {
        return ticksPlayed - Math.max(0, clock.ticks() - Ticks.at(clock.time() - secondsAgo, clock.rate()));
    }

    /** Where butterflies touched the water in one of the last second's ticks, numbered as {@link #ticksPlayed} counts. */
    @Nullable
    Buffer touches(long tick) {
        return built == null ? null : built.touches(tick);
    }

    private Surroundings scaresAt(double now) {
        forgetOldScares(now);
        List<Surroundings.Blast> blasts = scares.stream()
                .map(scare -> new Surroundings.Blast(scare.at(), Math.max(0, now - scare.time())))
                .toList();
        return new Surroundings(now, List.of(), null, blasts);
    }

    private void forgetOldScares(double now) {
        scares.removeIf(scare -> now - scare.time() > Surroundings.Blast.SECONDS + 1 / clock.rate());
    }
}
