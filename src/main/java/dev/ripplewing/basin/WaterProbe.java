package dev.ripplewing.basin;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Brings the state of the water at a few points back to the CPU, and waits for nothing. */
public final class WaterProbe {
    /**
     * Metres and seconds, with vectors along u and v. All is 0 on land.
     *
     * @param velocity of the water along the surface
     * @param rise its velocity upward
     */
    public record Reading(Vec2 slope, Vec2 velocity, float height, float rise, float depth) {
        private static final int BYTES = 8 * Float.BYTES;

        private static Reading from(FloatBuffer in) {
            return new Reading(
                    new Vec2(in.get(), in.get()), new Vec2(in.get(), in.get()), in.get(), in.get(), in.get());
        }
    }

    record Probing(Vec2 cellMetres, int count) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, cellMetres).putInt(count);
        }
    }

    private final ComputePipeline pipeline;

    public WaterProbe(Owner owner, Device device) {
        pipeline = new ComputePipeline(owner, device, "basin/probe.comp");
    }

    /**
     * {@code points} run from 0 to 1, and there must be one. {@code results} is called when the submission is known to
     * have finished; within one submission, the latest probe is answered first.
     */
    public void record(Commands cmd, Basin basin, List<Vec2> points, Consumer<List<Reading>> results) {
        cmd.barrier(
                basin.cells().as(Use.COMPUTE_READ),
                basin.height().as(Use.COMPUTE_READ),
                basin.rise().as(Use.COMPUTE_READ),
                basin.potential().as(Use.COMPUTE_READ));
        exchange(cmd, points, results, slice -> pipeline.bind(
                        cmd, basin.cells(), basin.height(), basin.rise(), basin.potential(), slice)
                .push(cmd, new Probing(basin.spec().cellMetres(), points.size()))
                .dispatch(cmd, points.size(), 1));
    }

    /** {@code dispatch} records a shader that replaces each point in the slice by its reading. */
    public static void exchange(
            Commands cmd, List<Vec2> points, Consumer<List<Reading>> results, Consumer<Binding> dispatch) {
        int count = points.size();
        Binding.Slice slice = cmd.upload(count * Reading.BYTES);
        ByteBuffer bytes = slice.bytes();
        for (int i = 0; i < count; i++) {
            Std140.put(bytes.position(i * Reading.BYTES), points.get(i));
        }
        dispatch.accept(slice);
        cmd.readBack(slice);
        cmd.retire(() -> results.accept(IntStream.range(0, count)
                .mapToObj(i -> Reading.from(bytes.position(i * Reading.BYTES).asFloatBuffer()))
                .toList()));
    }
}
