package dev.ripplewing.basin;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Vector2d;

/** Works out how much water a source must give, and where, for its waves to have the height asked for. */
final class Emitters {
    /** A line that ends within this share of the grid from an edge is taken to reach it. */
    static final double EDGE_REACH = 0.021;

    private static final double LEAST_CELLS_PER_WAVE = 4;

    /** In radians of its own wave. The parts of a wider source cancel one another. */
    private static final double WIDEST = 2;

    /** A line over an uneven bed is cut into at most this many pieces, each with its own depth. */
    private static final int PIECES = 16;

    /** As in sources.comp. */
    record Emitter(Vec2 from, Vec2 to, float radius, float height) implements Block {
        static final int BYTES = 6 * Float.BYTES;

        Emitter times(double factor) {
            return new Emitter(from, to, radius, (float) (height * factor));
        }

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(Std140.put(out, from), to).putFloat(radius).putFloat(height);
        }
    }

    private final BasinSpec spec;
    private final BedGrid bed;
    private boolean warned;

    Emitters(BasinSpec spec, BedGrid bed) {
        this.spec = spec;
        this.bed = bed;
    }

    /** With heights for a whole stroke, in metres. */
    List<Emitter> of(Source source) {
        double depth = bed.meanDepth(source.from(), source.to());
        if (depth == 0) {
            throw new BadInputException(name(source) + " is on land. Move it onto the water");
        }
        double wavenumber = spec.liquid().wavenumber(source.angularFrequency(), depth);
        double cell = cellAcross(source);
        if (2 * Math.PI / wavenumber < LEAST_CELLS_PER_WAVE * cell) {
            throw tooFast(source, depth, cell);
        }
        if (source.radius() > WIDEST / wavenumber && !warned) {
            warned = true;
            String text = String.format(
                    Locale.ROOT,
                    "%s is too wide for its own waves, so its radius is taken as %.3g m",
                    name(source),
                    WIDEST / wavenumber);
            System.getLogger("ripplewing").log(System.Logger.Level.WARNING, text);
        }
        double radius = Math.max(0.9 * cell, Math.min(source.radius(), WIDEST / wavenumber));
        int pieces = source.isPoint() || bed.shallowest() == bed.deepest() ? 1 : PIECES;
        List<Emitter> emitters = new ArrayList<>();
        for (int i = 0; i < pieces; i++) {
            Vec2 from = source.from().toward(source.to(), (double) i / pieces);
            Vec2 to = source.from().toward(source.to(), (i + 1.0) / pieces);
            double here = bed.meanDepth(from, to);
            emitters.add(new Emitter(
                    i == 0 ? end(from, to, radius) : metres(from),
                    i == pieces - 1 ? end(to, from, radius) : metres(to),
                    (float) radius,
                    (float) stroke(source, radius, here > 0 ? here : depth)));
        }
        return emitters;
    }

    /** A flow of Q through a line makes waves of Q / (2 group speed), and through a point of Q k / (4 group speed). */
    private double stroke(Source source, double radius, double depth) {
        double k = spec.liquid().wavenumber(source.angularFrequency(), depth);
        double speed = spec.liquid().groupSpeed(k, depth);
        double coherence = Math.exp(-Math.pow(Math.min(k * radius, 1.5 * WIDEST), 2) / 4);
        double peakRise = source.isPoint()
                ? 4 * speed / (k * Math.PI * radius * radius)
                : 2 * speed / (Math.sqrt(Math.PI) * radius);
        return source.height() * peakRise / (coherence * source.angularFrequency());
    }

    /** In metres. An end at the edge of the grid goes on past it, so that the line does not fade there. */
    private Vec2 end(Vec2 end, Vec2 other, double radius) {
        Vector2d outward = spec.inMetres(end).sub(spec.inMetres(other));
        int axis = Math.abs(outward.x) > Math.abs(outward.y) ? 0 : 1;
        double along = axis == 0 ? end.x() : end.y();
        double gap = outward.get(axis) > 0 ? 1 - along : along;
        if (outward.length() == 0 || gap > EDGE_REACH) {
            return metres(end);
        }
        double beyond =
                5 * radius + 2 * Math.abs(gap) * spec.inMetres(new Vec2(1, 1)).get(axis);
        Vector2d moved = outward.normalize(beyond).add(spec.inMetres(end));
        return new Vec2(moved.x, moved.y);
    }

    private Vec2 metres(Vec2 position) {
        return new Vec2(
                position.x() * spec.metres().x(), position.y() * spec.metres().y());
    }

    /** The size of a cell in the direction that the source's waves take. */
    private double cellAcross(Source source) {
        Vec2 cell = spec.cellMetres();
        if (source.isPoint()) {
            return Math.max(cell.x(), cell.y());
        }
        Vector2d path =
                spec.inMetres(source.to()).sub(spec.inMetres(source.from())).normalize();
        return Math.hypot(path.y * cell.x(), path.x * cell.y());
    }

    private BadInputException tooFast(Source source, double depth, double cell) {
        Liquid liquid = spec.liquid();
        double wavelength = 2 * Math.PI / liquid.wavenumber(source.angularFrequency(), depth);
        double most = liquid.angularFrequency(2 * Math.PI / (LEAST_CELLS_PER_WAVE * cell), depth) / (2 * Math.PI);
        double finer = LEAST_CELLS_PER_WAVE * cell / wavelength;
        return new BadInputException(String.format(
                Locale.ROOT,
                "%s is too fast for the grid: at %.4g Hz its waves are %.1f cells long, and they need %.0f."
                        + " Lower its frequency to %.3g Hz or less, or raise water.grid to [%.0f, %.0f] or more",
                name(source),
                source.frequency(),
                wavelength / cell,
                LEAST_CELLS_PER_WAVE,
                0.995 * most,
                Math.ceil(finer * spec.grid().width()),
                Math.ceil(finer * spec.grid().height())));
    }

    private static String name(Source source) {
        return String.format(
                Locale.ROOT,
                "the source at [%.3g, %.3g]",
                source.from().x(),
                source.from().y());
    }
}
