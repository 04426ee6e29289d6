package dev.ripplewing.body;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** Draws the bodies that have a colour over what a target holds, with one instanced draw for each distinct shape. */
public final class BodyRenderer {
    /** For a frame that is tone mapped, as the garden's is. */
    public static final float DAYLIGHT = 1;

    /** Keeps white paint in the sun just under white, for a frame that is not. */
    public static final float PLAIN_LIGHT = 0.6f;

    record BodyLook(float blend, float brightness, int kind, int first) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(blend).putFloat(brightness).putInt(kind).putInt(first);
        }
    }

    record BodyInstance(Vector4fc halfSize, Vector4fc boxCentre, Vector4fc color) implements Block {
        static final int BYTES = 48;

        @Override
        public void writeTo(ByteBuffer out) {
            Stream.of(halfSize, boxCentre, color).forEach(it -> Std140.put(out, it));
        }
    }

    private record Mesh(Owner owner, Buffer corners, int count, Shape.Kind kind) {}

    private record Batch(Mesh mesh, int first, int count) {}

    private final Owner owner;
    private final GrowingBuffer instances;
    private final Map<Target.Formats, GraphicsPipeline> pipelines = new HashMap<>();
    private final Map<Solid, Mesh> meshes = new HashMap<>();
    private final List<Batch> batches = new ArrayList<>();
    private List<RigidBody> batched = List.of();

    public BodyRenderer(Owner owner, Commands cmd) {
        this.owner = owner.own(new Owner());
        instances = new GrowingBuffer(owner, cmd);
        owner.onClose(() -> meshes.values().forEach(mesh -> mesh.owner().close()));
    }

    /**
     * Call it outside any rendering. It opens no pass of its own, so it can also draw into a reflection or a shadow.
     *
     * @param view a {@code ViewBlock}
     * @param blend from 0 at the tick before the last to 1 at the last
     */
    public void draw(Commands cmd, Bodies bodies, Binding view, Target target, double blend, float brightness) {
        if (!bodies.all().equals(batched)) {
            batch(cmd, bodies);
        }
        if (batches.isEmpty()) {
            return;
        }
        GraphicsPipeline pipeline = pipelines.computeIfAbsent(
                target.formats(),
                it -> new GraphicsPipeline(
                        owner, cmd.device(), "body/body.vert", "body/body.frag", GraphicsPipeline.Mode.SOLID, it));
        Buffer poses = bodies.poses(cmd);
        cmd.barrier(poses.as(Use.DRAW_READ), instances.get().as(Use.DRAW_READ));
        target.render(cmd, Target.Start.KEEP, () -> {
            for (Batch batch : batches) {
                pipeline.bind(cmd, view, poses, instances.get(), batch.mesh().corners())
                        .push(
                                cmd,
                                new BodyLook(
                                        (float) blend, brightness, batch.mesh().kind().number, batch.first()))
                        .draw(cmd, batch.mesh().count(), batch.count());
            }
        });
    }

    private void batch(Commands cmd, Bodies bodies) {
        batched = bodies.all();
        Map<Solid, List<RigidBody>> groups = batched.stream()
                .filter(body -> body.spec().color() != null)
                .collect(Collectors.groupingBy(
                        body -> body.spec().shape().solid, LinkedHashMap::new, Collectors.toList()));
        for (Solid unused :
                meshes.keySet().stream().filter(it -> !groups.containsKey(it)).toList()) {
            cmd.retire(Objects.requireNonNull(meshes.remove(unused)).owner());
        }
        batches.clear();
        List<BodyInstance> all = new ArrayList<>();
        groups.forEach((solid, group) -> {
            Mesh mesh = meshes.computeIfAbsent(
                    solid, it -> upload(cmd, group.get(0).spec().shape()));
            batches.add(new Batch(mesh, all.size(), group.size()));
            group.forEach(body -> all.add(instance(body, bodies.pond())));
        });
        Buffer buffer = instances.atLeast(cmd, (long) all.size() * BodyInstance.BYTES);
        Transfers.upload(cmd, buffer, bytes -> all.forEach(it -> it.writeTo(bytes)));
    }

    private static BodyInstance instance(RigidBody body, Pond pond) {
        Shape shape = body.spec().shape();
        float afloat = shape.kind == Shape.Kind.HULL
                ? body.spec().afloat(pond, 0, 0, Attitude.UPRIGHT).position().y()
                : 0;
        return new BodyInstance(
                new Vector4f(shape.halfSize, 0),
                new Vector4f(shape.boxCentre, body.index()),
                new Vector4f(
                        Objects.requireNonNull(body.spec().color()),
                        -(afloat + shape.boxCentre.y()) / shape.halfSize.y()));
    }

    private static Mesh upload(Commands cmd, Shape shape) {
        List<BodyMeshes.Corner> corners = BodyMeshes.of(shape);
        Owner owner = new Owner();
        Buffer buffer = new Buffer(
                owner, cmd.device(), (long) corners.size() * BodyMeshes.Corner.BYTES, Buffer.Access.GPU_ONLY);
        Transfers.upload(cmd, buffer, bytes -> corners.forEach(it -> it.writeTo(bytes)));
        cmd.barrier(buffer.as(Use.DRAW_READ));
        return new Mesh(owner, buffer, corners.size(), shape.kind);
    }
}
