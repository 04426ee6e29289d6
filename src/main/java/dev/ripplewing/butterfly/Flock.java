package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.Std140;
import dev.ripplewing.view.Textures;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The particle system. Its state lives in one buffer, which the CPU never reads. */
public final class Flock {
    /** The size of {@code Butterfly} in butterfly/state.glsl. */
    static final int BYTES_EACH = 48;

    /** Three tiles for each of five species, as butterfly/atlas.glsl lays them out. */
    private static final Size ATLAS = new Size(3 * 256, 5 * 256);

    record Emitter(Vec2 halfExtent, float ceiling, float speed, float lifetime, float seconds, int seed, int count)
            implements Block {
        static Emitter of(Scene scene, double seconds) {
            Vec2 pond = scene.get(Water.SIZE);
            double half = scene.get(Butterflies.SPREAD) / 2;
            return new Emitter(
                    new Vec2(half * pond.x(), half * pond.y()),
                    scene.get(Butterflies.CEILING).floatValue(),
                    scene.get(Butterflies.SPEED).floatValue(),
                    scene.get(Butterflies.LIFETIME).floatValue(),
                    (float) seconds,
                    scene.get(Settings.SEED),
                    scene.get(Butterflies.COUNT));
        }

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, halfExtent)
                    .putFloat(ceiling)
                    .putFloat(speed)
                    .putFloat(lifetime)
                    .putFloat(seconds)
                    .putInt(seed)
                    .putInt(count);
        }
    }

    /** One step of whichever motion goes with the mesh. */
    private interface Motion {
        void advance(Commands cmd, long tick, Scene scene, Surroundings surroundings, double seconds, Buffer state);
    }

    private final int count;
    private final Buffer state;
    private final Motion motion;
    private final @Nullable Flight flight;
    private final Cached<Image> atlas;
    private long lastTick = -1;

    /** The scene must have at least one butterfly. A few detailed ones start out on perches. */
    public Flock(Owner owner, Commands cmd, Scene scene, Surroundings surroundings) {
        count = scene.get(Butterflies.COUNT);
        boolean detailed = scene.get(Butterflies.MESH) == Butterflies.Mesh.DETAILED;
        long bytes = (long) count * (detailed ? Flight.BYTES_EACH : BYTES_EACH);
        state = new Buffer(owner, cmd.device(), bytes, Buffer.Access.GPU_ONLY);
        atlas = new Cached<>(owner);
        flight = detailed ? new Flight(owner, cmd) : null;
        motion = flight == null ? particles(owner, cmd.device()) : flight::advance;

        Transfers.clear(cmd, state);
        motion.advance(cmd, lastTick, scene, surroundings, 0, state);
    }

    /** The settings that an instance is built for. */
    public static Object key(Scene scene) {
        return List.of(scene.get(Butterflies.COUNT), scene.get(Butterflies.MESH), scene.get(Settings.SEED));
    }

    /** Plays the tick that begins at the surroundings' time. */
    public void tick(Commands cmd, Scene scene, Surroundings surroundings) {
        tick(cmd, Math.round(surroundings.time() * scene.get(Settings.TICK_RATE)), scene, surroundings);
    }

    /** {@code tick} is the number under which {@link #touches(long)} keeps this tick's touches. */
    public void tick(Commands cmd, long tick, Scene scene, Surroundings surroundings) {
        lastTick = tick;
        cmd.pass(
                "flight",
                () -> motion.advance(cmd, tick, scene, surroundings, 1 / scene.get(Settings.TICK_RATE), state));
    }

    /**
     * Where butterflies touched the water in a tick, as include/touch.glsl lays it out. The last second of ticks is kept.
     * Null for any other tick, and if they cannot touch the water.
     */
    public @Nullable Buffer touches(long tick) {
        return flight == null ? null : flight.touches(tick);
    }

    /** Those of the last tick. */
    public @Nullable Buffer touches() {
        return touches(lastTick);
    }

    int count() {
        return count;
    }

    Buffer state() {
        return state;
    }

    /** The detailed wings' patterns. They are kept here so that all views of a flock share one painting. */
    Image atlas(Commands cmd) {
        return atlas.get(
                cmd, ATLAS, owner -> Textures.paint(owner, cmd, "butterfly/atlas.comp", ATLAS.width(), ATLAS.height()));
    }

    private Motion particles(Owner owner, Device device) {
        var fly = new ComputePipeline(owner, device, "butterfly/particles.comp");
        return (cmd, tick, scene, surroundings, seconds, flock) -> {
            cmd.barrier(flock.as(Use.COMPUTE_UPDATE));
            fly.bind(cmd, flock).push(cmd, Emitter.of(scene, seconds)).dispatch(cmd, count, 1);
        };
    }
}
