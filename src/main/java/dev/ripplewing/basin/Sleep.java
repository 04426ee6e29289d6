package dev.ripplewing.basin;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import java.nio.ByteBuffer;

/** Knows when the water is flat and need not be stepped. Results do not depend on how soon it finds out. */
final class Sleep {
    private static final int TICKS_BETWEEN_CHECKS = 64;
    private static final double FLAT_METRES = 1e-7;

    record Stillness(float metres, float metresPerSecond) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(metres).putFloat(metresPerSecond);
        }
    }

    private final WaterState state;
    private final Stillness stillness;
    private final Survey survey;
    private final BasinPipelines pipelines;
    private boolean asleep = true;
    private long wakings;
    private long quietTicks;

    Sleep(Owner owner, Device device, BasinPipelines pipelines, BasinSpec spec, double deepest, WaterState state) {
        this.state = state;
        double slowest = spec.liquid().angularFrequency(spec.leastWavenumber(), deepest);
        stillness = new Stillness((float) FLAT_METRES, (float) (FLAT_METRES * slowest));
        survey = new Survey(owner, device, pipelines, state);
        this.pipelines = pipelines;
    }

    boolean asleep() {
        return asleep;
    }

    void wake() {
        asleep = false;
        wakings++;
        quietTicks = 0;
    }

    void afterTick(Commands cmd) {
        if (++quietTicks % TICKS_BETWEEN_CHECKS != 0) {
            return;
        }
        Buffer totals = survey.record(cmd);
        Binding.Slice verdict = cmd.upload(Integer.BYTES);
        verdict.bytes().putInt(0, 0);
        Image potential = state.potential().current();
        cmd.barrier(
                state.height().as(Use.COMPUTE_WRITE),
                state.settled().as(Use.COMPUTE_WRITE),
                potential.as(Use.COMPUTE_WRITE),
                state.rise().as(Use.COMPUTE_WRITE));
        pipelines
                .get("basin/calm.comp")
                .bind(cmd, totals, verdict, state.height(), state.settled(), potential, state.rise())
                .push(cmd, stillness)
                .dispatch(cmd, potential.width(), potential.height());
        cmd.readBack(verdict);
        long asked = wakings;
        cmd.retire(() -> asleep |= wakings == asked && verdict.bytes().getInt(0) != 0);
    }
}
