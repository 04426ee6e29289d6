package dev.ripplewing.body;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.List;

/** The bodies on the GPU. The buffers grow as bodies are added, and keep what they hold. */
final class BodyBuffers {
    /** The sizes of the structs in body/records.glsl and body/pose.glsl. A body has two motions, which take turns. */
    private static final int BODY_BYTES = 224;

    private static final int MOTION_BYTES = 2 * 144;
    private static final int POSE_BYTES = 64;
    private static final int SPHERE_BYTES = 16;
    private static final int PART_BYTES = 6 * 16;

    static final int BYTES_OF_A_BODY = BODY_BYTES + MOTION_BYTES + POSE_BYTES + SPHERE_BYTES + PART_BYTES;

    record BodyRange(int side, int count) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(side).putInt(count);
        }
    }

    record BodyShift(Vec2 metres, int side, int count) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, metres).putInt(side).putInt(count);
        }
    }

    final GrowingBuffer bodies;
    final GrowingBuffer motions;
    final GrowingBuffer poses;
    final GrowingBuffer geometry;
    final GrowingBuffer moments;

    private final ComputePipeline edit;
    private final ComputePipeline publish;
    private final ComputePipeline report;
    private final ComputePipeline shift;
    private int slots;
    private int parts;
    private int side;

    BodyBuffers(Owner owner, Commands cmd) {
        bodies = new GrowingBuffer(owner, cmd);
        motions = new GrowingBuffer(owner, cmd);
        poses = new GrowingBuffer(owner, cmd);
        geometry = new GrowingBuffer(owner, cmd);
        moments = new GrowingBuffer(owner, cmd);
        edit = new ComputePipeline(owner, cmd.device(), "body/edit.comp");
        publish = new ComputePipeline(owner, cmd.device(), "body/publish.comp");
        report = new ComputePipeline(owner, cmd.device(), "body/report.comp");
        shift = new ComputePipeline(owner, cmd.device(), "body/shift.comp");
    }

    int slots() {
        return slots;
    }

    int parts() {
        return parts;
    }

    int side() {
        return side;
    }

    void swap() {
        side = 1 - side;
    }

    /** Empties every slot, for an edit to fill again. Motions and poses stay. */
    void layOut(Commands cmd, int slotCount, Geometry layout) {
        slots = slotCount;
        parts = layout.parts();
        Transfers.clear(cmd, bodies.atLeast(cmd, (long) slots * BODY_BYTES));
        Transfers.clear(cmd, moments.atLeast(cmd, (long) slots * SPHERE_BYTES + (long) parts * PART_BYTES));
        Transfers.upload(cmd, geometry.atLeast(cmd, layout.bytes()), layout::writeTo);
        motions.atLeast(cmd, (long) slots * MOTION_BYTES);
        poses.atLeast(cmd, (long) slots * POSE_BYTES);
    }

    void edit(Commands cmd, List<BodyEdit> edits) {
        Binding.Slice slice = cmd.upload(edits.size() * BodyEdit.BYTES);
        edits.forEach(it -> it.writeTo(slice.bytes()));
        cmd.barrier(
                bodies.get().as(Use.COMPUTE_WRITE),
                motions.get().as(Use.COMPUTE_WRITE),
                poses.get().as(Use.COMPUTE_WRITE));
        edit.bind(cmd, slice, bodies.get(), motions.get(), poses.get())
                .push(cmd, new BodyRange(side, edits.size()))
                .dispatch(cmd, edits.size(), 1);
    }

    void shift(Commands cmd, Vec2 metres) {
        cmd.barrier(motions.get().as(Use.COMPUTE_UPDATE), poses.get().as(Use.COMPUTE_UPDATE));
        shift.bind(cmd, motions.get(), poses.get())
                .push(cmd, new BodyShift(metres, side, slots))
                .dispatch(cmd, slots, 1);
    }

    void publishPoses(Commands cmd) {
        cmd.barrier(motions.get().as(Use.COMPUTE_READ), poses.get().as(Use.COMPUTE_UPDATE));
        publish.bind(cmd, motions.get(), poses.get())
                .push(cmd, new BodyRange(side, slots))
                .dispatch(cmd, slots, 1);
    }

    /** Writes what {@link Readings} reads. */
    void report(Commands cmd, Buffer out) {
        cmd.barrier(motions.get().as(Use.COMPUTE_READ), out.as(Use.COMPUTE_WRITE));
        report.bind(cmd, motions.get(), out)
                .push(cmd, new BodyRange(side, slots))
                .dispatch(cmd, slots, 1);
        cmd.barrier(out.as(Use.HOST_READ));
    }
}
