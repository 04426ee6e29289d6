package dev.ripplewing.basin;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Vec2;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Linear gravity and capillary waves over a varying bed, among reflecting walls. Its images are R32F, with a texel for
 * each cell and row 0 at v = 0. Its methods open no {@link Commands#pass}; the caller names them.
 */
public final class Basin {
    /** The least GPU memory that a cell takes: its state, the finest level of the pyramid, and the bed. */
    public static final int BYTES_PER_CELL =
            WaterState.BYTES_PER_CELL + PyramidLevel.BYTES_PER_CELL + 2 * Format.RGBA32F.texelBytes;

    /** How many cells the grid stands from where it first stood. */
    public record Offset(long columns, long rows) {
        public static final Offset NONE = new Offset(0, 0);
    }

    /** Cells longer than this many times their width bend waves that run at a slant by more than 2%. */
    private static final double LONGEST_CELL = 2.01;

    private final BasinSpec spec;
    private final BedGrid bed;
    private final WaterState state;
    private final Pyramid pyramid;
    private final LevelBuilder levels;
    private final Leapfrog leapfrog;
    private final Edges edges;
    private final SourcePass sources;
    private final ObstacleTracker tracker;
    private final ObstaclePass obstacles;
    private final StateLoader loader;
    private final Sleep sleep;
    private final Transport transport;
    private Offset offset;
    private WeightTable table;
    private double stiffening = 1;
    private boolean disturbed;
    private @Nullable Image lastPressure;

    /** Flat water, with no obstacles. */
    public Basin(Owner owner, Commands cmd, BasinSpec spec) {
        this(owner, cmd, spec, new BasinPipelines(owner, cmd.device()));
    }

    /** With shaders that outlast it, so that the next basin need not compile them again. */
    public Basin(Owner owner, Commands cmd, BasinSpec spec, BasinPipelines pipelines) {
        this(owner, cmd, spec, pipelines, Offset.NONE);
    }

    public Basin(Owner owner, Commands cmd, BasinSpec spec, BasinPipelines pipelines, Offset offset) {
        this.spec = spec;
        this.offset = offset;
        bed = BedGrid.of(spec, pipelines);
        bed.moveTo(offset.columns(), offset.rows());
        table = new WeightTable(spec, bed, stiffening);
        state = WaterState.flat(owner, cmd, spec.grid());
        pyramid = new Pyramid(owner, cmd, pipelines, spec, table.levels());
        levels = new LevelBuilder(pipelines, pyramid.levels());
        leapfrog = new Leapfrog(pipelines, spec, bed.deepest(), state, pyramid);
        edges = new Edges(pipelines, spec, bed);
        sources = new SourcePass(pipelines, spec, bed);
        tracker = new ObstacleTracker(spec, bed);
        obstacles = new ObstaclePass(owner, cmd, pipelines, spec, bed, state, cells());
        loader = new StateLoader(pipelines, spec, bed.deepest(), state, leapfrog);
        sleep = new Sleep(owner, cmd.device(), pipelines, spec, bed.deepest(), state);
        transport = new Transport(pipelines, state, cells());
        obstacles.record(cmd, List.of(), Region.all(spec.grid()));
        levels.record(cmd, table, Region.all(spec.grid()));
        warnOfLongCells();
    }

    public BasinSpec spec() {
        return spec;
    }

    /** Metres. Always the same image, to which splats may add between ticks: see {@link Forcing#splashed}. */
    public Image height() {
        return state.height();
    }

    /** Metres a second, over the last sub-step. */
    public Image rise() {
        return state.rise();
    }

    /** As in {@link SubStep}. Which image holds it changes with every sub-step. */
    public Image potential() {
        return state.potential().current();
    }

    /** The pressure head of the last sub-step, in metres; null if nothing pressed. */
    public @Nullable Image lastPressure() {
        return lastPressure;
    }

    /** How much of each cell is water, from 0 to 1. Obstacles count as land. */
    public Image share() {
        return state.share();
    }

    /** Metres; 0 on land and inside obstacles. */
    public Image depth() {
        return state.depth();
    }

    /** The bed's depth at a position from 0 to 1, in metres; 0 on land. Obstacles do not count. */
    public double depthAt(Vec2 position) {
        return bed.depthAt(position.x(), position.y());
    }

    /** Of the last tick, or before the first of a tick without pressure. */
    public int subSteps() {
        return table.subSteps();
    }

    /** Whether the water is known to be flat, so that a tick without forcing records nothing. */
    public boolean asleep() {
        return sleep.asleep();
    }

    /**
     * Replaces the obstacles; call it at most once between two ticks. One whose key was there before has moved, and
     * pushes water. One that is new or gone pushes none. The map's order must be the same on every run.
     */
    public void setObstacles(Commands cmd, Map<?, ? extends Obstacle.Shape> byKey) {
        tracker.update(byKey).ifPresent(change -> {
            obstacles.record(cmd, change.placed(), change.region());
            levels.record(cmd, table, change.region());
            if (change.pushes()) {
                leapfrog.spreadDisplaced(cmd);
                sleep.wake();
            }
            // Pools that were apart have potentials that differ by any amount, which would burst like a dam.
            if (change.joinsPools() && !sleep.asleep()) {
                loader.findPotential(cmd, state.rise(), 1, table.responseBound());
            }
            disturbed = true;
        });
    }

    public Transport transport() {
        return transport;
    }

    /** Moves the grid by whole cells, and leaves the waves where they are. The obstacles are given on the moved grid. */
    public void moveBy(Commands cmd, int columns, int rows, Map<?, ? extends Obstacle.Shape> byKey) {
        offset = new Offset(offset.columns() + columns, offset.rows() + rows);
        if (!sleep.asleep()) {
            transport.shift(cmd, columns, rows);
        }
        boolean otherBed = bed.moveTo(offset.columns(), offset.rows());
        if (otherBed || !byKey.isEmpty() || !tracker.current().isEmpty()) {
            obstacles.cutAnew(cmd, tracker.reset(byKey), otherBed ? bed : null);
            levels.record(cmd, table, Region.all(spec.grid()));
        }
    }

    /** Throws a {@link BadInputException} if the source is on land or too fast for the grid. */
    public void check(Source source) {
        sources.check(source);
    }

    public double deepest() {
        return bed.deepest();
    }

    public double meanDepth() {
        return bed.meanDepth();
    }

    /** Finds the rise at the same instant as the heights. The basin is of no use afterwards. */
    public Image finalRise(Commands cmd) {
        leapfrog.kick(cmd, spec.tickSeconds() / subSteps() / 2, false, null, Leapfrog.NOTHING);
        leapfrog.findRise(cmd);
        return rise();
    }

    /** Each source must pass {@link #check}. */
    public void tick(Commands cmd, Forcing forcing) {
        sources.prepare(forcing.sources());
        List<Source> running = forcing.sources().stream()
                .filter(source -> source.runsBetween(forcing.seconds(), forcing.seconds() + spec.tickSeconds()))
                .toList();
        SurfacePressure pressure = forcing.pressure();
        if (forcing.splashed() || pressure != null || !running.isEmpty()) {
            sleep.wake();
        }
        if (sleep.asleep()) {
            return;
        }
        refit(cmd, pressure == null ? 1 : pressure.stiffening());
        edges.tune(running);
        disturbed |= forcing.splashed();
        for (int index = 0; index < subSteps(); index++) {
            subStep(cmd, index, forcing, running);
        }
        transport.carry(cmd, forcing.current().times(spec.tickSeconds()).over(spec.cellMetres()));
        if (pressure != null) {
            pressure.endTick(cmd);
        }
        sleep.afterTick(cmd);
    }

    /**
     * Replaces the waves. The images are R32F of any size, and are stretched over the grid. No wave gains energy; the
     * longest may lose some. With a rise it costs up to 200 sub-steps.
     *
     * @param rise if null, the water starts at rest
     * @param perSecond what {@code rise} is multiplied by to give metres a second
     */
    public void load(Commands cmd, Image height, @Nullable Image rise, double perSecond) {
        loadHeights(cmd, height);
        if (rise == null) {
            Transfers.clear(cmd, potential());
            Transfers.clear(cmd, state.rise());
        } else {
            loader.findPotential(cmd, rise, perSecond, table.responseBound());
        }
    }

    /** Takes over the obstacles and the waves of another basin, which is of no use afterwards. */
    public void takeOver(Commands cmd, Basin old) {
        setObstacles(cmd, old.tracker.current());
        if (old.asleep()) {
            return;
        }
        old.leapfrog.kick(cmd, old.spec.tickSeconds() / old.subSteps() / 2, false, null, Leapfrog.NOTHING);
        // In weaker gravity or shallower water, the same motion would lift higher waves.
        double scale = Math.sqrt(
                Math.min(1, spec.liquid().gravity() / old.spec.liquid().gravity()));
        if (spec.grid().equals(old.spec.grid()) && spec.metres().equals(old.spec.metres()) && bed.sameAs(old.bed)) {
            loadHeights(cmd, old.height());
            loader.resample(cmd, old.potential(), potential(), scale);
            leapfrog.findRise(cmd);
        } else {
            old.leapfrog.findRise(cmd);
            double stretch = Math.max(
                    1,
                    Math.max(
                            spec.metres().x() / old.spec.metres().x(),
                            spec.metres().y() / old.spec.metres().y()));
            load(
                    cmd,
                    old.height(),
                    old.rise(),
                    scale * Math.sqrt(Math.min(1, bed.meanDepth() / old.bed.meanDepth())) / stretch);
        }
    }

    Image cells() {
        return pyramid.finest().cells;
    }

    private void subStep(Commands cmd, int index, Forcing forcing, List<Source> running) {
        int count = subSteps();
        double seconds = spec.tickSeconds() / count;
        SurfacePressure pressure = forcing.pressure();
        var step = new SubStep(
                seconds, index, count, height(), rise(), potential(), depth(), share(), cells(), state.settled());
        Image head = pressure == null ? null : pressure.record(cmd, step);
        lastPressure = head;
        leapfrog.kick(
                cmd,
                seconds,
                disturbed,
                head,
                pressure == null ? Leapfrog.NOTHING : pressure.prepareSensing(cmd, step));
        disturbed = false;
        if (!running.isEmpty()) {
            sources.record(cmd, height(), running, forcing.seconds() + index * seconds, seconds);
        }
        leapfrog.drift(
                cmd,
                edges.drift(seconds, head != null, index == count - 1),
                head,
                pressure == null ? Leapfrog.NOTHING : pressure.prepareMoving(cmd, step));
        edges.absorbAlongGuided(cmd, state, cells(), seconds, head);
    }

    private void refit(Commands cmd, double wanted) {
        if (wanted != stiffening) {
            table = new WeightTable(spec, bed, wanted);
            stiffening = wanted;
            levels.record(cmd, table, Region.all(spec.grid()));
        }
    }

    /** With nothing settled, the next kick is half a kick: heights and potential are of the same instant. */
    private void loadHeights(Commands cmd, Image height) {
        loader.resample(cmd, height, height(), 1);
        Transfers.clear(cmd, state.settled());
        disturbed = true;
        sleep.wake();
    }

    private void warnOfLongCells() {
        Vec2 cell = spec.cellMetres();
        double ratio = Math.max(cell.x(), cell.y()) / spec.unit();
        if (ratio > LONGEST_CELL
                && Math.min(spec.grid().width(), spec.grid().height()) > 16
                && bed.deepest() > spec.unit()) {
            String text = String.format(
                    Locale.ROOT,
                    "the basin's cells are %.1f times as long as they are wide, so rings will not be quite round."
                            + " Give water.grid the proportions of water.size",
                    ratio);
            System.getLogger("ripplewing").log(System.Logger.Level.WARNING, text);
        }
    }
}
