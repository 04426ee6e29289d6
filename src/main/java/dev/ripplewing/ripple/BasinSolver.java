package dev.ripplewing.ripple;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.basin.Basin;
import dev.ripplewing.basin.BasinPipelines;
import dev.ripplewing.basin.BasinSpec;
import dev.ripplewing.basin.Forcing;
import dev.ripplewing.basin.Liquid;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Replaceable;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.ShoreMap;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.Map;

/** Runs a {@link Basin} as one of the solvers, and builds another when its bed, size or liquid changes. */
public final class BasinSolver implements Solver {
    /** Copies of the grid that it holds. */
    static final int FIELDS = Basin.BYTES_PER_CELL / Float.BYTES + 2;

    /** The push constants of basin_quadrature.comp. */
    record BasinQuadrature(Vec2 wavenumberPerMode, float gravity, float capillarity, float depth, boolean toQuadrature)
            implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, wavenumberPerMode).putFloat(gravity).putFloat(capillarity);
            out.putFloat(depth).putInt(toQuadrature ? 1 : 0);
        }
    }

    private final BasinPipelines pipelines;
    private final Replaceable<Basin> basins;
    private final BasinSurface surface;
    private Basin basin;
    private Forcing forcing = Forcing.NONE;
    private boolean splashed;

    BasinSolver(Owner owner, Commands cmd, RippleParameters parameters) {
        pipelines = new BasinPipelines(owner, cmd.device());
        basins = new Replaceable<>(owner);
        BasinSpec spec = spec(parameters);
        basin = basins.get(
                cmd,
                spec,
                it -> new Basin(
                        it,
                        cmd,
                        spec,
                        pipelines,
                        requireNonNull(parameters.floor()).offset()));
        surface = new BasinSurface(owner, cmd, spec.grid());
    }

    /** Another one after most changes of parameters. */
    public Basin basin() {
        return basin;
    }

    /** As {@link Basin#moveBy}. */
    public void moveBy(Commands cmd, int columns, int rows, Map<?, ? extends Obstacle.Shape> obstacles) {
        basin.moveBy(cmd, columns, rows, obstacles);
        if (!basin.asleep()) {
            basin.transport().shiftAlong(cmd, surface.heights().image(), columns, rows);
            basin.transport().shiftAlong(cmd, surface.rise(), columns, rows);
        }
    }

    /** Sets the sources, the current and the pressure for the next tick. */
    public void force(Forcing next) {
        forcing = next;
    }

    @Override
    public void configure(Commands cmd, RippleParameters parameters, ShoreMap shore) {
        BasinSpec spec = spec(parameters);
        basin = basins.get(cmd, spec, owner -> {
            Basin next = new Basin(
                    owner,
                    cmd,
                    spec,
                    pipelines,
                    requireNonNull(parameters.floor()).offset());
            next.takeOver(cmd, basin);
            return next;
        });
    }

    @Override
    public Field field() {
        return new Field(basin.height(), basin.spec().grid());
    }

    @Override
    public Field mask() {
        return new Field(basin.share(), basin.spec().grid());
    }

    @Override
    public void expectSplats() {
        splashed = true;
    }

    @Override
    public Field shown() {
        return surface.heights();
    }

    @Override
    public Image lastRise() {
        return surface.rise();
    }

    @Override
    public void propagate(Commands cmd) {
        basin.tick(
                cmd,
                new Forcing(forcing.seconds(), splashed, forcing.sources(), forcing.pressure(), forcing.current()));
        splashed = false;
        forcing = Forcing.NONE;
        surface.afterTick(cmd, basin);
    }

    /** The deepest water has the highest frequencies, so no wave's quadrature comes out too large. */
    @Override
    public WaveState save(Owner scratch, Commands cmd) {
        Field rise = new Field(basin.finalRise(cmd), basin.spec().grid());
        return new WaveState(field(), convert(scratch, cmd, rise, basin.deepest(), true));
    }

    @Override
    public void load(Owner scratch, Commands cmd, WaveState waves) {
        Resampler resampler = new Resampler(scratch, cmd.device());
        Field height = field().blankCopy(scratch, cmd);
        Field rise = field().blankCopy(scratch, cmd);
        resampler.record(cmd, waves.height(), height, null);
        resampler.record(cmd, convert(scratch, cmd, waves.quadrature(), basin.meanDepth(), false), rise, null);
        basin.load(cmd, height.image(), rise.image(), 1);
        surface.restart(cmd, basin);
    }

    private Field convert(Owner scratch, Commands cmd, Field motion, double depth, boolean toQuadrature) {
        BasinSpec spec = basin.spec();
        SpectralField modes = SpectralField.covering(scratch, cmd, spec.grid());
        new Resampler(scratch, cmd.device()).record(cmd, motion, modes.motion(), null);
        Vec2 perMode =
                new Vec2(Math.PI / spec.metres().x(), Math.PI / spec.metres().y());
        modes.filter(
                cmd,
                "ripple/basin_quadrature.comp",
                new BasinQuadrature(
                        perMode,
                        (float) spec.liquid().gravity(),
                        (float) spec.liquid().capillarity(),
                        (float) depth,
                        toQuadrature),
                null);
        return modes.motion();
    }

    private static BasinSpec spec(RippleParameters parameters) {
        Domain domain = parameters.domain();
        Medium medium = parameters.medium();
        Liquid liquid = medium.liquid();
        RippleParameters.Floor floor = requireNonNull(parameters.floor());
        return new BasinSpec(
                domain.grid(),
                domain.metres(),
                floor.bed(),
                liquid,
                domain.absorbing(),
                1 / parameters.tickRate(),
                floor.worldBed());
    }
}
