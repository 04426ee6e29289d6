package dev.ripplewing.garden;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Leaves that are lit pixel by pixel. Blades and stems get a mesh one quad wide, and the reflection a shorter one. */
final class BroadLeaves {
    private static final int LEAVES_PER_INSTANCE = 4;

    private record Batch(GridMesh mesh, GridMesh reflected, Buffer leaves, int instances) {
        static Batch of(Owner owner, Commands cmd, Stream<Leaf> leaves, int columns, int rows) {
            List<Leaf> padded = leaves.collect(Collectors.toCollection(ArrayList::new));
            Leaf.fillInstances(padded, LEAVES_PER_INSTANCE);
            return new Batch(
                    new GridMesh(owner, cmd, "leaf", columns, rows, LEAVES_PER_INSTANCE),
                    new GridMesh(owner, cmd, "leaf", 1, columns == 1 ? 4 : 3, LEAVES_PER_INSTANCE),
                    Props.upload(owner, cmd, padded, Leaf.BYTES),
                    padded.size() / LEAVES_PER_INSTANCE);
        }
    }

    private final List<Batch> batches;

    /** Each leaf is {@code segments} quads long. */
    BroadLeaves(Owner owner, Commands cmd, List<Leaf> leaves, int segments) {
        batches = List.of(
                Batch.of(owner, cmd, leaves.stream().filter(it -> it.waist() < 0.5), segments > 5 ? 4 : 2, segments),
                Batch.of(owner, cmd, leaves.stream().filter(it -> it.waist() >= 0.5), 1, segments + 2));
    }

    /** Inside a rendering. */
    void draw(Commands cmd, PipelineKey key, SharedBindings shared, Binding detailNoise) {
        for (Batch batch : batches) {
            if (batch.instances() > 0) {
                GridMesh mesh = key.viewpoint() == Viewpoint.REFLECTION ? batch.reflected() : batch.mesh();
                mesh.draw(cmd, key, batch.instances(), shared.and(batch.leaves(), detailNoise));
            }
        }
    }
}
