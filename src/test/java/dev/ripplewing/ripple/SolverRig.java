package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.view.ShoreMap;
import java.util.function.Consumer;

/** Ripples alone, with a kernel shape of the test's choosing. */
final class SolverRig {
    private final Gpu gpu;
    private Scene scene;
    private Ripples ripples;
    private ShoreMap shore;

    /** The plain kernel runs if {@code shape} is null. */
    SolverRig(Gpu gpu, Scene scene, KernelShape shape) {
        this.gpu = gpu;
        this.scene = scene;
        gpu.run(cmd -> {
            ripples = new Ripples(gpu.owner(), cmd, scene, shape);
            shore = ShoreMap.of(gpu.owner(), cmd, scene);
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
        gpu.run(cmd -> {
            for (int tick = 0; tick < ticks; tick++) {
                ripples.tick(cmd, scene, shore, batch, null);
                batch.clear();
            }
        });
        return this;
    }

    Heights heights() {
        return gpu.fetch(ripples.field()::download);
    }
}
