package dev.ripplewing.basin;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector2d;

/** Adds the water of the running sources to the heights, once a sub-step. */
final class SourcePass {
    /** Radii, beyond which a Gaussian is below a millionth. */
    private static final double REACH = 3.8;

    record Emission(Region region, Vec2 cellMetres, int count) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            region.writeTo(out);
            Std140.put(out, cellMetres).putInt(count);
        }
    }

    private final BasinSpec spec;
    private final Emitters calibration;
    private final BasinPipelines pipelines;
    private Map<Source, List<Emitters.Emitter>> known = Map.of();

    SourcePass(BasinPipelines pipelines, BasinSpec spec, BedGrid bed) {
        this.spec = spec;
        calibration = new Emitters(spec, bed);
        this.pipelines = pipelines;
    }

    /** Checks and calibrates those that are new, whether or not they have started. */
    void prepare(List<Source> sources) {
        Map<Source, List<Emitters.Emitter>> next = new HashMap<>();
        for (Source source : sources) {
            next.put(source, emittersOf(source));
        }
        known = next;
    }

    void check(Source source) {
        emittersOf(source);
    }

    void record(Commands cmd, Image height, List<Source> running, double from, double seconds) {
        List<Emitters.Emitter> emitters = new ArrayList<>();
        for (Source source : running) {
            // The leapfrog answers a flow more strongly than water does, by one over the cosine of half a sub-step's
            // phase, and a difference of strokes falls short of the flow by its sinc.
            double half = source.angularFrequency() * seconds / 2;
            double given = (source.stroke(from + seconds) - source.stroke(from)) * half / Math.tan(half);
            emittersOf(source).forEach(emitter -> emitters.add(emitter.times(given)));
        }
        Region region = emitters.stream()
                .flatMap(it -> Stream.of(reach(it.from(), it.radius()), reach(it.to(), it.radius())))
                .reduce(Region::union)
                .orElseThrow()
                .within(Region.all(spec.grid()));
        if (region.isEmpty()) {
            return;
        }
        Binding.Slice list = cmd.upload(emitters.size() * Emitters.Emitter.BYTES);
        emitters.forEach(emitter -> emitter.writeTo(list.bytes()));
        cmd.barrier(height.as(Use.COMPUTE_UPDATE));
        pipelines
                .get("basin/sources.comp")
                .bind(cmd, list, height)
                .push(cmd, new Emission(region, spec.cellMetres(), emitters.size()))
                .dispatch(cmd, region.width(), region.height());
    }

    private List<Emitters.Emitter> emittersOf(Source source) {
        List<Emitters.Emitter> emitters = known.get(source);
        return emitters == null ? calibration.of(source) : emitters;
    }

    private Region reach(Vec2 metres, double radius) {
        return Region.around(new Vector2d(metres.x(), metres.y()), REACH * radius, spec.cellMetres());
    }
}
