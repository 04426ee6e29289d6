package dev.ripplewing.garden;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.view.ViewBlock;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.joml.FrustumIntersection;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Leaves that are lit at their vertices, in patches by place and height. Only the patches in view are drawn, the nearest first. */
final class LeafPatches {
    private static final int LEAVES_PER_INSTANCE = 16;
    /** In garden units. Patches further out hold fewer leaves, and are wider. */
    private static final double NEAR_POND = 1.8;

    record LeafRange(int first, int count) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(first).putInt(count);
        }
    }

    private record Patch(Vector3f low, Vector3f high, int firstInstance, int instances) {}

    private record Culled(Matrix4fc clipFromWorld, List<Patch> inView) {}

    private final GridMesh mesh;
    private final GridMesh litMesh;
    private final GridMesh reflectedMesh;
    private final Variants<PipelineKey, ComputePipeline> light;
    private final Buffer vertices;
    private final Buffer buffer;
    private final List<Patch> patches = new ArrayList<>();
    private final BitSet seen = new BitSet();
    private final Map<Viewpoint, Culled> culled = new EnumMap<>(Viewpoint.class);

    /** Each leaf is {@code segments} quads long. A patch is {@code side} garden units wide. */
    LeafPatches(Owner owner, Commands cmd, List<Leaf> leaves, double unit, double side, int segments) {
        List<Leaf> sorted = new ArrayList<>();
        var byPatch = leaves.stream()
                .collect(Collectors.groupingBy(
                        leaf -> patchOf(leaf.root(), unit, side * unit), TreeMap::new, Collectors.toList()));
        for (List<Leaf> patch : byPatch.values()) {
            Vector3f low = new Vector3f(Float.MAX_VALUE);
            Vector3f high = new Vector3f(-Float.MAX_VALUE);
            for (Leaf leaf : patch) {
                low.min(leaf.root()).min(leaf.at(1));
                high.max(leaf.root()).max(leaf.at(1));
            }
            int first = sorted.size() / LEAVES_PER_INSTANCE;
            sorted.addAll(patch);
            Leaf.fillInstances(sorted, LEAVES_PER_INSTANCE);
            // For the ground's height, the leaves' breadth and the wind.
            Vector3f margin = new Vector3f((float) (0.045 * unit));
            patches.add(
                    new Patch(low.sub(margin), high.add(margin), first, sorted.size() / LEAVES_PER_INSTANCE - first));
        }
        buffer = Props.upload(owner, cmd, sorted, Leaf.BYTES);
        mesh = new GridMesh(owner, cmd, "blade", 1, segments, LEAVES_PER_INSTANCE);
        var lit = new GridMesh(owner, cmd, "lit_blade", 1, segments, LEAVES_PER_INSTANCE);
        litMesh = segments > 2 ? lit : lit.pointed(owner, cmd);
        // In the reflection a leaf is two triangles: from its root to the first rung, and on to its tip.
        reflectedMesh = segments > 2 ? lit.withTriangles(owner, cmd, 0, 2, 3, 3, 2, 2 * segments) : litMesh;
        Device device = cmd.device();
        light = new Variants<>(
                key -> new ComputePipeline(owner, device, "garden/blades.comp", key.constants(1, segments, 1)));
        int verticesOfALeaf = 2 * (segments + 1);
        vertices = new Buffer(
                owner, cmd.device(), 16L * verticesOfALeaf * Math.max(1, sorted.size()), Buffer.Access.GPU_ONLY);
    }

    /** In order of z. */
    private static long patchOf(Vector3fc root, double unit, double side) {
        double wide = Math.hypot(root.x(), root.z()) > NEAR_POND * unit ? 3 * side : side;
        long row = Math.round(Math.round(root.z() / wide) * wide / side);
        long column = Math.round(Math.round(root.x() / wide) * wide / side);
        return (row << 40) + (column << 20) + (long) Math.sqrt(4 * Math.max(0, root.y()) / side);
    }

    /** Bends and lights the patches that any of the views sees. Call it before drawing those. */
    void light(Commands cmd, PipelineKey key, SharedBindings shared, Map<Viewpoint, ViewBlock> views) {
        seen.clear();
        views.forEach((viewpoint, view) -> {
            for (Patch patch : inView(viewpoint, view)) {
                seen.set(patch.firstInstance(), patch.firstInstance() + patch.instances());
            }
        });
        cmd.barrier(buffer.as(Use.COMPUTE_READ), vertices.as(Use.COMPUTE_WRITE));
        ComputePipeline pipeline = light.get(key).bind(cmd, shared.and(buffer, vertices));
        for (int first = seen.nextSetBit(0); first >= 0; first = seen.nextSetBit(seen.nextClearBit(first))) {
            var range = new LeafRange(
                    first * LEAVES_PER_INSTANCE, (seen.nextClearBit(first) - first) * LEAVES_PER_INSTANCE);
            pipeline.push(cmd, range).dispatch(cmd, range.count(), 1);
        }
        cmd.barrier(buffer.as(Use.DRAW_READ), vertices.as(Use.DRAW_READ));
    }

    /** Inside a rendering. */
    void draw(Commands cmd, PipelineKey key, SharedBindings shared) {
        GridMesh drawn =
                switch (key.viewpoint()) {
                    case SUN -> mesh;
                    case CAMERA -> litMesh;
                    case REFLECTION -> reflectedMesh;
                };
        if (key.viewpoint() == Viewpoint.SUN) {
            drawn.bind(cmd, key, shared.and(buffer)).push(cmd, LawnTile.IN_PLACE);
        } else {
            drawn.bind(cmd, key, shared.and(vertices));
        }
        for (Patch patch : inView(key.viewpoint(), shared.camera())) {
            drawn.drawRange(cmd, patch.firstInstance(), patch.instances());
        }
    }

    private List<Patch> inView(Viewpoint viewpoint, ViewBlock camera) {
        Culled known = culled.get(viewpoint);
        if (known == null || !known.clipFromWorld().equals(camera.clipFromWorld())) {
            FrustumIntersection frustum = new FrustumIntersection(camera.clipFromWorld(), false);
            known = new Culled(
                    camera.clipFromWorld(),
                    patches.stream()
                            .filter(patch -> frustum.testAab(patch.low(), patch.high()))
                            .sorted(Comparator.comparingDouble(
                                    patch -> patch.high().distanceSquared(camera.eye())))
                            .toList());
            culled.put(viewpoint, known);
        }
        return known.inView();
    }
}
