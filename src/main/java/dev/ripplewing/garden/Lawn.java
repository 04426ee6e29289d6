package dev.ripplewing.garden;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.ripplewing.garden.Planting.Leaf;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.view.ViewBlock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The grass and small flowers, in square patches. Only the patches in view are drawn, the nearest first. */
final class Lawn {
    private static final int BLADES_PER_INSTANCE = 16;
    private static final double PATCH_UNITS = 0.3;
    private static final Leaf NO_BLADE = new Leaf(new Vector3f(), 0, 0, 0, 0, 0, 0, 0, 1, 0);

    private record Patch(Vector3f low, Vector3f high, int firstInstance, int instances) {}

    private final GridMesh mesh;
    private final Buffer blades;
    private final List<Patch> patches = new ArrayList<>();
    private final Matrix4f culledFor = new Matrix4f();
    private List<Patch> inView = List.of();

    Lawn(Owner owner, Commands cmd, List<Leaf> leaves, double unit) {
        double side = PATCH_UNITS * unit;
        List<Leaf> sorted = new ArrayList<>();
        var byPatch = leaves.stream()
                .collect(groupingBy(
                        leaf -> (Math.round(leaf.root().z() / side) << 32)
                                + Math.round(leaf.root().x() / side),
                        TreeMap::new,
                        toList()));
        for (List<Leaf> patch : byPatch.values()) {
            Vector3f low = new Vector3f(Float.MAX_VALUE);
            Vector3f high = new Vector3f(-Float.MAX_VALUE);
            for (Leaf leaf : patch) {
                float reach = 0.8f * leaf.span();
                low.min(leaf.root().sub(reach, 0, reach, new Vector3f()));
                high.max(leaf.root().add(reach, leaf.span() + (float) (0.04 * unit), reach, new Vector3f()));
            }
            int first = sorted.size() / BLADES_PER_INSTANCE;
            sorted.addAll(patch);
            while (sorted.size() % BLADES_PER_INSTANCE != 0) {
                sorted.add(NO_BLADE);
            }
            patches.add(new Patch(low, high, first, sorted.size() / BLADES_PER_INSTANCE - first));
        }
        blades = Props.upload(owner, cmd, sorted, Leaf.BYTES);
        mesh = new GridMesh(owner, cmd, "blade", 1, 2, BLADES_PER_INSTANCE);
    }

    /** Inside a rendering. */
    void draw(Commands cmd, PipelineKey key, SharedBindings shared) {
        ViewBlock camera = shared.camera();
        if (!camera.clipFromWorld().equals(culledFor)) {
            culledFor.set(camera.clipFromWorld());
            FrustumIntersection frustum = new FrustumIntersection(culledFor, false);
            inView = patches.stream()
                    .filter(patch -> frustum.testAab(patch.low(), patch.high()))
                    .sorted(Comparator.comparingDouble(patch -> patch.high().distanceSquared(camera.eye())))
                    .toList();
        }
        mesh.bind(cmd, key, shared.and(blades));
        for (Patch patch : inView) {
            mesh.drawRange(cmd, patch.firstInstance(), patch.instances());
        }
    }
}
