package dev.ripplewing.basin;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The two halves of a sub-step: the kick that heights give the potential, and the drift that it gives them. */
final class Leapfrog {
    /**
     * A raised level makes the potential grow without end, and rounding with it. So it decays at this share of the
     * slowest wave's angular frequency, which costs that wave 0.06% a period.
     */
    private static final double DECAY = 2e-4;

    static final Runnable NOTHING = () -> {};

    /** The push constants of kick.comp, which explains them. */
    record Kick(Vec2 tension, Vec2 viscosity, float gravity, float decay) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(Std140.put(out, tension), viscosity).putFloat(gravity).putFloat(decay);
        }
    }

    record Drift(float seconds, boolean pressed, boolean settles, Band left, Band right, Band top, Band bottom)
            implements Block {
        static Drift undamped(float seconds) {
            return new Drift(seconds, false, false, Band.NONE, Band.NONE, Band.NONE, Band.NONE);
        }

        boolean absorbs() {
            return left.strength() + right.strength() + top.strength() + bottom.strength() > 0;
        }

        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(seconds).putInt(pressed ? 1 : 0).putInt(settles ? 1 : 0);
            List.of(left, right, top, bottom).forEach(band -> band.writeTo(out));
        }
    }

    private final BasinSpec spec;
    private final WaterState state;
    private final Pyramid pyramid;
    private final double decayRate;
    private final BasinPipelines pipelines;

    Leapfrog(BasinPipelines pipelines, BasinSpec spec, double deepest, WaterState state, Pyramid pyramid) {
        this.spec = spec;
        this.state = state;
        this.pyramid = pyramid;
        decayRate = DECAY * spec.liquid().angularFrequency(spec.leastWavenumber(), deepest);
        this.pipelines = pipelines;
    }

    /** {@code disturbed} says that the heights may differ from the settled ones. {@code beside} records a dispatch to run meanwhile. */
    void kick(Commands cmd, double seconds, boolean disturbed, @Nullable Image pressure, Runnable beside) {
        PyramidLevel finest = pyramid.finest();
        Image head = pressure == null ? state.depth() : pressure;
        Image before = state.potential().current();
        Image after = state.potential().next();
        cmd.barrier(
                state.height().as(Use.COMPUTE_READ),
                state.settled().as(Use.COMPUTE_READ),
                head.as(Use.COMPUTE_READ),
                before.as(Use.COMPUTE_READ),
                after.as(Use.COMPUTE_WRITE));
        beside.run();
        Liquid liquid = spec.liquid();
        var block = new Kick(
                perSquareCell(liquid.capillarity() * seconds),
                perSquareCell(4 * liquid.viscosity() * seconds),
                (float) (liquid.gravity() * seconds),
                (float) (decayRate * seconds));
        pipelines
                .get("basin/kick.comp", disturbed, pressure != null)
                .bind(
                        cmd,
                        finest.water,
                        finest.passX,
                        finest.passY,
                        state.height(),
                        state.settled(),
                        head,
                        before,
                        after)
                .push(cmd, block)
                .dispatch(cmd, finest.blocks.width(), finest.blocks.height());
        state.potential().swap();
    }

    void drift(Commands cmd, Drift block, @Nullable Image pressure, Runnable beside) {
        pyramid.apply(cmd, state.potential().current(), false, beside);
        finish(cmd, block, pressure == null ? state.depth() : pressure, state.rise());
    }

    /** Finds the rise that the potential gives, and leaves the heights as they are. */
    void findRise(Commands cmd) {
        drift(cmd, Drift.undamped(0), null, NOTHING);
    }

    /** Adds to the heights the water that the scratch image says was displaced. */
    void spreadDisplaced(Commands cmd) {
        pyramid.apply(cmd, state.scratch(), true, NOTHING);
        finish(cmd, Drift.undamped(1), state.depth(), state.scratch());
    }

    private void finish(Commands cmd, Drift block, Image head, Image rise) {
        PyramidLevel finest = pyramid.finest();
        cmd.barrier(
                finest.term.as(Use.COMPUTE_READ),
                finest.parents.as(Use.COMPUTE_READ),
                pyramid.detail().as(Use.COMPUTE_READ),
                head.as(Use.COMPUTE_READ),
                state.height().as(Use.COMPUTE_UPDATE),
                rise.as(Use.COMPUTE_WRITE),
                state.settled().as(Use.COMPUTE_WRITE));
        pipelines
                .get("basin/drift.comp", pyramid.levels().size() == 1, block.absorbs())
                .bind(
                        cmd,
                        finest.water,
                        finest.passX,
                        finest.passY,
                        finest.term,
                        finest.parents,
                        pyramid.detail(),
                        head,
                        state.height(),
                        rise,
                        state.settled())
                .push(cmd, block)
                .dispatch(cmd, finest.blocks.width(), finest.blocks.height());
    }

    private Vec2 perSquareCell(double value) {
        Vec2 cell = spec.cellMetres();
        return new Vec2(value / (cell.x() * cell.x()), value / (cell.y() * cell.y()));
    }
}
