package dev.ripplewing.body;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.basin.Bed;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.scene.Size;
import dev.ripplewing.testing.Figures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Fifty bodies that are dropped into a pond with 30% of random land, and then left alone. */
final class CrowdedPond {
    private static final int SIDE = 60;
    private static final int PATCH = 6;
    private static final double CELL = 0.04;

    private CrowdedPond() {}

    /** The mean energy of each span must be under that of the span before, until only rounding is left. */
    static void assertEnergyFalls(Gpu gpu, int spans, double spanSeconds) {
        int patches = SIDE / PATCH;
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, patches * patches).boxed().toList());
        Collections.shuffle(order, new Random(5));
        float[] depths = new float[SIDE * SIDE];
        for (int i = 0; i < depths.length; i++) {
            depths[i] = order.indexOf(i / SIDE / PATCH * patches + i % SIDE / PATCH) < 30 ? 0 : 0.2f;
        }
        BodyRig rig = new BodyRig(gpu, BodyRig.tank(SIDE, SIDE, CELL, Bed.of(new Size(SIDE, SIDE), depths)));
        for (int patch : order.subList(30, 80)) {
            int row = patch / patches;
            Shape shape = patch % 3 == 0 ? Shape.sphere(0.06) : Shape.box(0.15, 0.04, 0.12);
            rig.at(
                    shape,
                    200 + 6 * patch,
                    ((patch % patches + 0.5) * PATCH - SIDE / 2.0) * CELL,
                    0.07,
                    ((row + 0.5) * PATCH - SIDE / 2.0) * CELL);
        }
        double first = meanEnergy(rig, spanSeconds);
        double before = first;
        for (int span = 1; span < spans; span++) {
            double energy = meanEnergy(rig, spanSeconds);
            assertThat(energy).as("span %d", span).isLessThan(Math.max(before, 1e-5 * first));
            before = energy;
        }
        Figures.assertUnder("energy after " + spans * spanSeconds + " s, over that at first", before / first, 1);
    }

    private static double meanEnergy(BodyRig rig, double seconds) {
        double sum = 0;
        for (int i = 0; i < 20; i++) {
            sum += energy(rig.play(seconds / 20));
            rig.readings.clear();
        }
        return sum / 20;
    }

    /** Joules: the waves' own, and that of the bodies' motion. */
    private static double energy(BodyRig rig) {
        float[] surface = rig.surface().metres();
        float[] share = rig.download(rig.basin.share());
        float[] potential = rig.download(rig.basin.potential());
        float[] rise = rig.download(rig.basin.rise());
        double waves = IntStream.range(0, surface.length)
                .mapToDouble(
                        i -> share[i] * (BodyRig.GRAVITY * surface[i] * surface[i] + (double) potential[i] * rise[i]))
                .sum();
        double bodies = rig.bodies.all().stream()
                .mapToDouble(body -> {
                    Motion motion = rig.motion(body);
                    Vector3d spin = new Vector3d(motion.orientation().transformInverse(new Vector3f(motion.spin())));
                    return body.spec().mass()
                            * (motion.velocity().lengthSquared()
                                    + spin.dot(body.spec().shape().gyration().transform(spin, new Vector3d())));
                })
                .sum();
        return (BodyRig.WATER * CELL * CELL * waves + bodies) / 2;
    }
}
