package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.RippleSettings;
import dev.ripplewing.view.ShoreMap;
import java.util.function.Consumer;

/** The classic solver alone, with a kernel shape of the test's choosing. */
final class SolverRig {
    private final Gpu gpu;
    private Scene scene;
    private Solver solver;
    private SplatPass splatPass;
    private ShoreMap shore;

    /** The plain kernel runs if {@code shape} is null. */
    SolverRig(Gpu gpu, Scene scene, KernelShape shape) {
        this.gpu = gpu;
        this.scene = scene;
        gpu.run(cmd -> {
            shore = ShoreMap.openWater(gpu.owner(), cmd, scene.get(Water.SIZE));
            solver = new ClassicSolver(gpu.owner(), cmd, RippleSettings.parameters(scene), shore, shape);
            splatPass = new SplatPass(gpu.owner(), cmd.device(), solver);
        });
    }

    SolverRig set(String assignment) {
        scene = scene.with(assignment);
        return this;
    }

    /** The splats land in the first of the ticks. */
    SolverRig play(int ticks, Consumer<SplatBatch> splats) {
        SplatBatch batch = new SplatBatch();
        splats.accept(batch);
        RippleParameters parameters = RippleSettings.parameters(scene);
        gpu.run(cmd -> {
            for (int tick = 0; tick < ticks; tick++) {
                solver.configure(cmd, parameters, shore);
                splatPass.record(cmd, batch, parameters.domain());
                solver.propagate(cmd);
                batch.clear();
            }
        });
        return this;
    }

    Heights heights() {
        return gpu.fetch(solver.field()::download);
    }
}
