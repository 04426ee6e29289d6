package dev.ripplewing.garden;

import org.joml.FrustumIntersection;
import java.util.ArrayList;
import dev.ripplewing.gpu.Buffer;
import java.util.stream.Collectors;
import dev.ripplewing.gpu.Commands;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4fc;
import dev.ripplewing.gpu.Owner;
import java.util.TreeMap;
import org.joml.Vector3f;
import dev.ripplewing.view.ViewBlock;
/** Leaves that are lit at their vertices, in square patches. Only the patches in view are drawn, the nearest first. */
final class LeafPatches {
    private static final int LEAVES_PER_INSTANCE = 16;
    private static final double PATCH_UNITS = 0.4;

    private record Patch(Vector3f low, Vector3f high, int firstInstance, int instances) {}

    private record Culled(Matrix4fc clipFromWorld, List<Patch> inView) {}

    private final GridMesh mesh;
    private final Buffer buffer;
    private final List<Patch> patches = new ArrayList<>();
    private final Map<Viewpoint, Culled> culled = new EnumMap<>(Viewpoint.class);

    /** Each leaf is {@code segments} quads long. */
    LeafPatches(Owner owner, Commands cmd, List<Leaf> leaves, double unit, int segments) {
        double side = PATCH_UNITS * unit;
        List<Leaf> sorted = new ArrayList<>();
        var byPatch = leaves.stream()
                .collect(Collectors.groupingBy(
                        leaf -> (Math.round(leaf.anchor().y() / side) << 32) + Math.round(leaf.anchor().x() / side),
                        TreeMap::new,
                        Collectors.toList()));
        for (List<Leaf> patch : byPatch.values()) {
            Vector3f low = new Vector3f(Float.MAX_VALUE);
            Vector3f high = new Vector3f(-Float.MAX_VALUE);
            for (Leaf leaf : patch) {
                low.min(leaf.root()).min(leaf.at(1));
                high.max(leaf.root()).max(leaf.at(1));
            }
            int first = sorted.size() / LEAVES_PER_INSTANCE;
            sorted.addAll(patch);
            while (sorted.size() % LEAVES_PER_INSTANCE != 0) {
                sorted.add(Leaf.NONE);
            }
            // For the ground's height, the leaves' breadth and the wind.
            Vector3f margin = new Vector3f((float) (0.06 * unit));
            patches.add(new Patch(low.sub(margin), high.add(margin), first, sorted.size() / LEAVES_PER_INSTANCE - first));
        }
        buffer = Props.upload(owner, cmd, sorted, Leaf.BYTES);
        mesh = new GridMesh(owner, cmd, "blade", 1, segments, LEAVES_PER_INSTANCE);
    }

    /** Inside a rendering. */
    void draw(Commands cmd, PipelineKey key, SharedBindings shared) {
        ViewBlock camera = shared.camera();
        Culled known = culled.get(key.viewpoint());
        if (known == null || !known.clipFromWorld().equals(camera.clipFromWorld())) {
            FrustumIntersection frustum = new FrustumIntersection(camera.clipFromWorld(), false);
            known = new Culled(
                    camera.clipFromWorld(),
                    patches.stream()
                            .filter(patch -> frustum.testAab(patch.low(), patch.high()))
                            .sorted(Comparator.comparingDouble(patch -> patch.high().distanceSquared(camera.eye())))
                            .toList());
            culled.put(key.viewpoint(), known);
        }
        mesh.bind(cmd, key, shared.and(buffer)).push(cmd, LawnTile.IN_PLACE);
        for (Patch patch : known.inView()) {
            mesh.drawRange(cmd, patch.firstInstance(), patch.instances());
        }
    }
}
