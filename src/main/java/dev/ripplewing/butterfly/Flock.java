package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.*;
import dev.ripplewing.scene.*;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The particle system. Its state lives in one buffer, which the CPU never reads. */
public final class Flock {
    /** The size of {@code Butterfly} in butterfly/state.glsl. */
    static final int BYTES_EACH = 48;

    record Emitter(Vec2 halfExtent, float ceiling, float speed, float lifetime, float seconds, int seed)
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
                    scene.get(Settings.SEED));
        }

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, halfExtent)
                    .putFloat(ceiling)
                    .putFloat(speed)
                    .putFloat(lifetime)
                    .putFloat(seconds)
                    .putInt(seed);
        }
    }

    private final int count;
    private final Buffer state;
    private final ComputePipeline fly;

    /** The scene must have at least one butterfly. */
    public Flock(Owner owner, Commands cmd, Scene scene) {
        count = scene.get(Butterflies.COUNT);
        state = new Buffer(owner, cmd.device(), (long) count * BYTES_EACH, Buffer.Access.GPU_ONLY);
        fly = new ComputePipeline(owner, cmd.device(), "butterfly/particles.comp");
        Transfers.clear(cmd, state);
        advance(cmd, scene, 0);
    }

    /** The settings that an instance is built for. */
    public static Object key(Scene scene) {
        return List.of(scene.get(Butterflies.COUNT), scene.get(Settings.SEED));
    }

    public void tick(Commands cmd, Scene scene, Surroundings surroundings) {
        cmd.pass("flight", () -> advance(cmd, scene, 1 / scene.get(Settings.TICK_RATE)));
    }

    /** Where butterflies touched the water in the last tick, as include/touch.glsl lays it out; null if none can. */
    public @Nullable Buffer touches() {
        return null;
    }

    int count() {
        return count;
    }

    Buffer state() {
        return state;
    }

    private void advance(Commands cmd, Scene scene, double seconds) {
        cmd.barrier(state.as(Use.COMPUTE_UPDATE));
        fly.bind(cmd, state).push(cmd, Emitter.of(scene, seconds)).dispatch(cmd, count, 1);
    }
}
