package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Size;
import dev.ripplewing.view.Textures;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The particle system. Its state lives in one buffer, which the CPU never reads. */
public final class Flock {
    /** Decides both the mesh and the motion. */
    public enum Kind {
        CLASSIC,
        DETAILED
    }

    /** All that a flock is built from, and so its cache key. {@code count} is at least 1. */
    public record Spec(Kind kind, int count, int seed) {}

    record Approach(float share, float flap, int count) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(share).putFloat(flap).putInt(count);
        }
    }

    /** Three tiles for each of five species, as butterfly/atlas.glsl lays them out. */
    private static final Size ATLAS = new Size(3 * 256, 5 * 256);

    private static final long BEFORE_THE_FIRST_TICK = -1;

    private final Spec spec;
    private final Motion motion;
    private final Cached<Image> atlas;
    private final Cached<ComputePipeline> approach;

    /** A few detailed ones start out on the surroundings' perches. */
    public Flock(Owner owner, Commands cmd, Spec spec, FlockParameters parameters, Surroundings surroundings) {
        this.spec = spec;
        motion = switch (spec.kind()) {
            case CLASSIC -> new Particles(owner, cmd.device(), spec);
            case DETAILED -> new Flight(owner, cmd.device(), spec);
        };
        atlas = new Cached<>(owner);
        approach = new Cached<>(owner);
        Transfers.clear(cmd, motion.state());
        motion.advance(cmd, BEFORE_THE_FIRST_TICK, parameters, surroundings, 0);
    }

    /** {@code tick} is the number under which {@link #touches} keeps this tick's touches. */
    public void tick(Commands cmd, long tick, FlockParameters parameters, Surroundings surroundings) {
        cmd.pass("flight", () -> motion.advance(cmd, tick, parameters, surroundings, parameters.tickSeconds()));
    }

    /**
     * Where butterflies touched the water in a tick, as include/touch.glsl lays it out. The last second of ticks is kept.
     * Null for any other tick, and if they cannot touch the water.
     */
    public @Nullable Buffer touches(long tick) {
        return motion.touches(tick);
    }

    /** Moves each butterfly a share of the way to its like in a flock of the same kind, and turns classic wings on. */
    public void approach(Commands cmd, Flock other, double share, double flapRadians) {
        String shader =
                spec.kind() == Kind.CLASSIC ? "butterfly/approach_classic.comp" : "butterfly/approach_detailed.comp";
        if (!other.equals(this)) {
            cmd.barrier(other.state().as(Use.COMPUTE_READ));
        }
        cmd.barrier(state().as(Use.COMPUTE_UPDATE));
        approach.get(cmd, shader, owner -> new ComputePipeline(owner, cmd.device(), shader))
                .bind(cmd, state(), other.state())
                .push(cmd, new Approach((float) share, (float) flapRadians, Math.min(count(), other.count())))
                .dispatch(cmd, count(), 1);
    }

    public Kind kind() {
        return spec.kind();
    }

    int count() {
        return spec.count();
    }

    Buffer state() {
        return motion.state();
    }

    /** The detailed wings' patterns. They are kept here so that all views of a flock share one image. */
    Image atlas(Commands cmd) {
        return atlas.get(
                cmd, ATLAS, owner -> Textures.paint(owner, cmd, "butterfly/atlas.comp", ATLAS.width(), ATLAS.height()));
    }
}
