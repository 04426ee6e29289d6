package dev.ripplewing.body;

import dev.ripplewing.basin.SubStep;
import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.scene.Size;
import java.nio.ByteBuffer;

/** The compute passes of a sub-step, and the images that they need on one grid. */
final class BodyPasses {
    /** The hollows' error shrinks to 0.6 of itself in each round, as the lid makes water 1 to 4 times as stiff. */
    private static final int SETTLING_ROUNDS = 20;

    private static final float SETTLING_GAIN = 0.4f;

    record Relaxation(float keep, float gain) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(keep).putFloat(gain);
        }
    }

    private final BodyBuffers buffers;
    private final Variants<Device, ComputePipeline> sea;
    private final ComputePipeline clear;
    private final ComputePipeline press;
    private final ComputePipeline spread;
    private final ComputePipeline sense;
    private final ComputePipeline move;
    private final ComputePipeline settle;
    private final Image sums;
    private final Image pressure;

    BodyPasses(Owner owner, Commands cmd, Size grid, BodyBuffers buffers) {
        this.buffers = buffers;
        Device device = cmd.device();
        sea = new Variants<>(it -> new ComputePipeline(owner, it, "body/sea.comp"));
        clear = new ComputePipeline(owner, device, "body/clear.comp");
        press = new ComputePipeline(owner, device, "body/press.comp");
        spread = new ComputePipeline(owner, device, "body/spread.comp");
        sense = new ComputePipeline(owner, device, "body/sense.comp");
        move = new ComputePipeline(owner, device, "body/move.comp");
        settle = new ComputePipeline(owner, device, "body/settle.comp");
        sums = new Image(owner, device, Image.Spec.of(Format.R32UI, grid.width(), grid.height()));
        pressure = new Image(owner, device, Image.Spec.of(Format.R32F, grid.width(), grid.height()));
        Transfers.clear(cmd, sums);
    }

    /** {@code waves} is as include/sea.glsl has it. */
    void feelSea(Commands cmd, Pond pond, SubStep water, Binding waves) {
        Buffer motions = buffers.motions.get();
        Buffer geometry = buffers.geometry.get();
        cmd.barrier(
                buffers.bodies.get().as(Use.COMPUTE_READ),
                motions.as(Use.COMPUTE_UPDATE),
                geometry.as(Use.COMPUTE_READ),
                water.share().as(Use.COMPUTE_READ),
                water.cells().as(Use.COMPUTE_READ));
        sea.get(cmd.device())
                .bind(cmd, buffers.bodies.get(), motions, geometry, water.share(), water.cells(), waves)
                .push(cmd, BodyStep.of(pond, water, buffers, false))
                .dispatchGroups(cmd, buffers.slots(), 1);
    }

    /** Returns the bodies' pressure at the start of a sub-step. */
    Image press(Commands cmd, Pond pond, SubStep water) {
        press(cmd, BodyStep.of(pond, water, buffers, false), water, water.height());
        return pressure;
    }

    /** Sums the water under each body. */
    Runnable prepareSense(Commands cmd, Pond pond, SubStep water) {
        BodyStep step = BodyStep.of(pond, water, buffers, false);
        Buffer bodies = buffers.bodies.get();
        Buffer motions = buffers.motions.get();
        Buffer geometry = buffers.geometry.get();
        Buffer moments = buffers.moments.get();
        cmd.barrier(
                water.cells().as(Use.COMPUTE_READ),
                water.potential().as(Use.COMPUTE_READ),
                pressure.as(Use.COMPUTE_READ),
                sums.as(Use.COMPUTE_WRITE),
                moments.as(Use.COMPUTE_WRITE));
        return () -> sense.bind(
                        cmd,
                        bodies,
                        motions,
                        geometry,
                        water.share(),
                        water.cells(),
                        water.height(),
                        water.rise(),
                        water.potential(),
                        pressure,
                        sums,
                        moments)
                .push(cmd, step)
                .dispatchGroups(cmd, buffers.parts(), 1);
    }

    /** Moves the bodies on by the sub-step. */
    Runnable prepareMove(Commands cmd, Pond pond, SubStep water) {
        BodyStep step = BodyStep.of(pond, water, buffers, false);
        Buffer motions = buffers.motions.get();
        Buffer moments = buffers.moments.get();
        cmd.barrier(moments.as(Use.COMPUTE_READ), motions.as(Use.COMPUTE_UPDATE));
        buffers.swap();
        return () -> move.bind(
                        cmd,
                        buffers.bodies.get(),
                        motions,
                        buffers.geometry.get(),
                        water.share(),
                        water.cells(),
                        moments)
                .push(cmd, step)
                .dispatchGroups(cmd, buffers.slots(), 1);
    }

    /** Adds to the water the hollows whose depth cancels the pressure of the bodies that wait for it. */
    void settle(Commands cmd, Pond pond, SubStep water) {
        BodyStep step = BodyStep.of(pond, water, buffers, true);
        Owner scratch = new Owner();
        cmd.retire(scratch);
        Image hollows = new Image(scratch, cmd.device(), pressure.spec());
        Transfers.clear(cmd, hollows);
        for (int round = 0; round < SETTLING_ROUNDS; round++) {
            press(cmd, step, water, hollows);
            relax(cmd, hollows, pressure, new Relaxation(1 - SETTLING_GAIN, -SETTLING_GAIN));
            Transfers.clear(cmd, sums);
        }
        relax(cmd, water.height(), hollows, new Relaxation(1, 1));
        relax(cmd, water.settled(), hollows, new Relaxation(1, 1));
    }

    private void press(Commands cmd, BodyStep step, SubStep water, Image height) {
        Buffer bodies = buffers.bodies.get();
        Buffer motions = buffers.motions.get();
        Buffer geometry = buffers.geometry.get();
        cmd.barrier(
                pressure.as(Use.COMPUTE_WRITE),
                bodies.as(Use.COMPUTE_READ),
                motions.as(Use.COMPUTE_READ),
                geometry.as(Use.COMPUTE_READ),
                water.share().as(Use.COMPUTE_READ),
                height.as(Use.COMPUTE_READ),
                water.rise().as(Use.COMPUTE_READ),
                sums.as(Use.COMPUTE_UPDATE));
        press.bind(cmd, bodies, motions, geometry, water.share(), height, water.rise(), sums)
                .push(cmd, step)
                .dispatchGroups(cmd, buffers.parts(), 1);
        clear.bind(cmd, pressure).dispatch(cmd, pressure.width(), (pressure.height() + 3) / 4);
        cmd.barrier(sums.as(Use.COMPUTE_READ), pressure.as(Use.COMPUTE_WRITE));
        spread.bind(cmd, bodies, motions, geometry, water.share(), sums, pressure)
                .push(cmd, step)
                .dispatchGroups(cmd, buffers.parts(), 1);
    }

    private void relax(Commands cmd, Image heights, Image change, Relaxation relaxation) {
        cmd.barrier(heights.as(Use.COMPUTE_UPDATE), change.as(Use.COMPUTE_READ));
        settle.bind(cmd, heights, change).push(cmd, relaxation).dispatch(cmd, heights.width(), heights.height());
    }
}
