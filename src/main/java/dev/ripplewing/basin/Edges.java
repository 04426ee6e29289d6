package dev.ripplewing.basin;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** The four absorbing bands. As a wave tank's absorbers are, they are tuned to the longest wave that is being made. */
final class Edges {
    static final double BAND_SHARE = 0.1;

    /** Radians of a wave across a band, below which a strong band reflects more than a weak one lets through. */
    private static final double LONG_WAVE = 3.7;

    private static final List<Vec2> STARTS = List.of(new Vec2(0, 0), new Vec2(1, 0), new Vec2(0, 0), new Vec2(0, 1));
    private static final List<Vec2> ENDS = List.of(new Vec2(0, 1), new Vec2(1, 1), new Vec2(1, 0), new Vec2(1, 1));

    record Guide(int edge, float seconds, boolean pressed, Band band) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            band.writeTo(out.putInt(edge).putFloat(seconds).putInt(pressed ? 1 : 0));
        }
    }

    /** {@code rate} is the damping rate summed over the cells; a {@code guided} edge has a plane wave running along it. */
    private record Tuning(double cells, double rate, double power, boolean guided) {
        Band band(double seconds) {
            return new Band((float) cells, (float) (rate * seconds / 2), (float) power);
        }
    }

    private final BasinSpec spec;
    private final double[] depths = new double[4];
    private final Tuning[] tunings = new Tuning[4];
    private final BasinPipelines pipelines;
    private List<Source> tunedFor = List.of();

    Edges(BasinPipelines pipelines, BasinSpec spec, BedGrid bed) {
        this.spec = spec;
        Arrays.setAll(depths, edge -> bed.meanDepth(STARTS.get(edge), ENDS.get(edge)));
        Arrays.setAll(depths, edge -> depths[edge] > 0 ? depths[edge] : bed.deepest());
        Arrays.setAll(tunings, edge -> tuning(edge, List.of()));
        this.pipelines = pipelines;
    }

    /** When the last source stops, the tuning stays for the waves that it left. */
    void tune(List<Source> running) {
        if (!running.isEmpty() && !running.equals(tunedFor)) {
            tunedFor = running;
            Arrays.setAll(tunings, edge -> tuning(edge, running));
        }
    }

    Leapfrog.Drift drift(double seconds, boolean pressed, boolean settles) {
        IntFunction<Band> band = edge -> tunings[edge].guided() ? Band.NONE : tunings[edge].band(seconds);
        return new Leapfrog.Drift(
                (float) seconds, pressed, settles, band.apply(0), band.apply(1), band.apply(2), band.apply(3));
    }

    /** Follows the drift. */
    void absorbAlongGuided(Commands cmd, WaterState state, Image cells, double seconds, @Nullable Image pressure) {
        Image head = pressure == null ? state.depth() : pressure;
        for (int edge = 0; edge < tunings.length; edge++) {
            if (tunings[edge].guided() && tunings[edge].cells() > 1) {
                cmd.barrier(
                        cells.as(Use.COMPUTE_READ),
                        state.rise().as(Use.COMPUTE_READ),
                        state.height().as(Use.COMPUTE_UPDATE),
                        state.settled().as(Use.COMPUTE_WRITE));
                pipelines
                        .get("basin/guide.comp")
                        .bind(cmd, cells, state.rise(), head, state.height(), state.settled())
                        .push(cmd, new Guide(edge, (float) seconds, pressure != null, tunings[edge].band(seconds)))
                        .dispatch(cmd, edge < 2 ? cells.height() : cells.width(), 1);
            }
        }
    }

    /** The strengths and powers are those that reflected least in a search over one-dimensional solutions. */
    private Tuning tuning(int edge, List<Source> sources) {
        int across = edge < 2 ? spec.grid().width() : spec.grid().height();
        if (!spec.absorbing() || across == 1) {
            return new Tuning(1, 0, 1, false);
        }
        double cells = Math.max(1, BAND_SHARE * across);
        double side = edge < 2 ? spec.cellMetres().x() : spec.cellMetres().y();
        double wavenumber = sources.stream()
                .mapToDouble(source -> spec.liquid().wavenumber(source.angularFrequency(), depths[edge]))
                .min()
                .orElse(5 / (cells * side));
        double radians = wavenumber * cells * side;
        boolean guided = sources.stream().anyMatch(source -> runsAlong(source, edge));
        double crossings = spec.liquid().groupSpeed(wavenumber, depths[edge]) / side;
        if (radians < LONG_WAVE && !guided) {
            return new Tuning(cells, crossings, 2 + 3 * radians, false);
        }
        double strength = Math.max(2.8, Math.min(0.7 * radians, 10));
        return new Tuning(cells, strength * crossings, Math.max(2, Math.min(radians / 2.2, 3.5)), guided);
    }

    /** Whether a line reaches the edge at a right angle, so that its waves run along it. */
    private boolean runsAlong(Source source, int edge) {
        Vector2d from = spec.inMetres(source.from());
        Vector2d to = spec.inMetres(source.to());
        int axis = edge / 2;
        double extent = spec.inMetres(new Vec2(1, 1)).get(axis);
        double gap = edge % 2 == 0
                ? Math.min(from.get(axis), to.get(axis))
                : extent - Math.max(from.get(axis), to.get(axis));
        Vector2d path = to.sub(from);
        return Math.abs(path.get(1 - axis)) < 0.05 * Math.abs(path.get(axis)) && gap <= Emitters.EDGE_REACH * extent;
    }
}
