package dev.ripplewing.basin;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.PingPong;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import java.nio.ByteBuffer;

/** Sets the water's state from heights and rates of rise, which is how other solvers and grids know it. */
final class StateLoader {
    private static final int MOST_ROUNDS = 192;

    record Resampling(float scale) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(scale);
        }
    }

    record Recovery(float ofCurrent, float ofPrevious, float ofMissing) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(ofCurrent).putFloat(ofPrevious).putFloat(ofMissing);
        }
    }

    private final WaterState state;
    private final Leapfrog leapfrog;
    private final double slowestResponse;
    private final BasinPipelines pipelines;

    StateLoader(BasinPipelines pipelines, BasinSpec spec, double deepest, WaterState state, Leapfrog leapfrog) {
        this.state = state;
        this.leapfrog = leapfrog;
        slowestResponse = spec.leastWavenumber() * Math.tanh(spec.leastWavenumber() * deepest);
        this.pipelines = pipelines;
    }

    /** Stretches {@code from} over the wet cells. */
    void resample(Commands cmd, Image from, Image to, double scale) {
        cmd.barrier(from.as(Use.COMPUTE_READ), state.share().as(Use.COMPUTE_READ), to.as(Use.COMPUTE_WRITE));
        pipelines
                .get("basin/resample.comp")
                .bind(cmd, from, state.share(), to)
                .push(cmd, new Resampling((float) scale))
                .dispatch(cmd, to.width(), to.height());
    }

    /** Finds a potential that gives {@code scale} times {@code rise}, or for the longest waves somewhat less. */
    void findPotential(Commands cmd, Image rise, double scale, double responseBound) {
        resample(cmd, rise, state.scratch(), scale);
        PingPong<Image> potential = state.potential();
        Transfers.clear(cmd, potential.current());
        Transfers.clear(cmd, potential.next());
        // After n rounds, a wave of response G still lacks sinc²(n θ / 2) of its rise, where θ² is about gain times G.
        double gain = responseBound > 0 ? 4 / responseBound : 0;
        int rounds = (int) Math.min(MOST_ROUNDS, 4 * Math.PI / Math.sqrt(gain * slowestResponse));
        for (int n = 1; n < rounds; n++) {
            leapfrog.findRise(cmd);
            double share = Math.pow(n / (n + 1.0), 2);
            var block = new Recovery(
                    (float) (2 * share), (float) -Math.pow((n - 1.0) / (n + 1), 2), (float) (gain * share));
            cmd.barrier(
                    state.scratch().as(Use.COMPUTE_READ),
                    state.rise().as(Use.COMPUTE_READ),
                    potential.next().as(Use.COMPUTE_UPDATE));
            pipelines
                    .get("basin/recover.comp")
                    .bind(cmd, state.scratch(), state.rise(), potential.current(), potential.next())
                    .push(cmd, block)
                    .dispatch(cmd, state.rise().width(), state.rise().height());
            potential.swap();
        }
        leapfrog.findRise(cmd);
    }
}
