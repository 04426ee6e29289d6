package dev.ripplewing.ripple;

import dev.ripplewing.basin.Basin;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.PingPong;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.Objects;

/** The foam that a basin's own waves and bodies leave. The wind's foam needs no memory, and is {@link SeaSurface}'s. */
public final class WakeFoam {
    record FoamStep(Vec2 cellMetres, Vec2 drift, float seconds, float foaming, boolean pressed) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(Std140.put(out, cellMetres), drift)
                    .putFloat(seconds)
                    .putFloat(foaming)
                    .putInt(pressed ? 1 : 0);
        }
    }

    private final PingPong<Image> cover;
    private final ComputePipeline step;

    public WakeFoam(Owner owner, Commands cmd, Size grid) {
        Field first = Field.cleared(owner, cmd, grid, Format.R32F);
        cover = new PingPong<>(first.image(), first.blankCopy(owner, cmd).image());
        step = new ComputePipeline(owner, cmd.device(), "ripple/wake_foam.comp");
    }

    /** R32F, with a texel for each cell. */
    public Image cover() {
        return cover.current();
    }

    public void afterTick(Commands cmd, BasinSolver solver, Vec2 current, double foaming) {
        Basin basin = solver.basin();
        Image shown = solver.shown().image();
        Image pressure = Objects.requireNonNullElse(basin.lastPressure(), shown);
        double seconds = basin.spec().tickSeconds();
        cmd.barrier(
                cover.current().as(Use.COMPUTE_READ),
                shown.as(Use.COMPUTE_READ),
                basin.rise().as(Use.COMPUTE_READ),
                pressure.as(Use.COMPUTE_READ),
                basin.depth().as(Use.COMPUTE_READ),
                cover.next().as(Use.COMPUTE_WRITE));
        step.bind(cmd, cover.current(), shown, basin.rise(), pressure, basin.depth(), cover.next())
                .push(
                        cmd,
                        new FoamStep(
                                basin.spec().cellMetres(),
                                current.times(seconds),
                                (float) seconds,
                                (float) foaming,
                                basin.lastPressure() != null))
                .dispatch(cmd, shown.width(), shown.height());
        cover.swap();
    }
}
