package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Moves the classic butterflies: butterfly/particles.comp. They notice nothing, and never touch the water. */
final class Particles implements Motion {
    /** The size of {@code Particle} in butterfly/particle.glsl. */
    static final int BYTES_EACH = 48;

    record Emitter(Vec2 halfExtent, float ceiling, float speed, float lifetime, float seconds, int seed, int count)
            implements Block {
        static Emitter of(Flock.Spec flock, FlockParameters parameters, double seconds) {
            Vec2 pond = parameters.pondMetres();
            double half = parameters.spread() / 2;
            return new Emitter(
                    new Vec2(half * pond.x(), half * pond.y()),
                    (float) parameters.ceiling(),
                    (float) parameters.speed(),
                    (float) parameters.lifetime(),
                    (float) seconds,
                    flock.seed(),
                    flock.count());
        }

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, halfExtent).putFloat(ceiling).putFloat(speed).putFloat(lifetime);
            out.putFloat(seconds).putInt(seed).putInt(count);
        }
    }

    private final Flock.Spec flock;
    private final Buffer state;
    private final ComputePipeline fly;

    Particles(Owner owner, Device device, Flock.Spec flock) {
        this.flock = flock;
        state = new Buffer(owner, device, (long) flock.count() * BYTES_EACH, Buffer.Access.GPU_ONLY);
        fly = new ComputePipeline(owner, device, "butterfly/particles.comp");
    }

    @Override
    public Buffer state() {
        return state;
    }

    @Override
    public void advance(
            Commands cmd, long tick, FlockParameters parameters, Surroundings surroundings, double seconds) {
        cmd.barrier(state.as(Use.COMPUTE_UPDATE));
        fly.bind(cmd, state).push(cmd, Emitter.of(flock, parameters, seconds)).dispatch(cmd, flock.count(), 1);
    }

    @Override
    public @Nullable Buffer touches(long tick) {
        return null;
    }
}
