package dev.ripplewing.water;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.HalfFloats;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.view.Maps;
import dev.ripplewing.view.Snapshot;
import dev.ripplewing.view.ViewBlock;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/** Draws the water over a {@link RayCastFrame}, and reads back the linear light. */
final class WaterRig implements AutoCloseable {
    static final Target.Formats HDR = new Target.Formats(Format.RGBA16F, Format.DEPTH32, 1, false);
    static final Vec2 METRES = new Vec2(8, 8);

    interface Inputs {
        WaterInputs from(Commands cmd, ViewBlock camera);
    }

    interface Picture {
        double at(int x, int y, int channel);
    }

    private final Gpu gpu = Rig.gpu();
    private WaterPass pass;

    WaterRig() {
        this(false);
    }

    WaterRig(boolean shadesInCompute) {
        gpu.run(cmd -> pass = new WaterPass(
                gpu.owner(), cmd, new WaterParameters(METRES, 8, 0, 128, 2, 1, 1, true), shadesInCompute));
    }

    WaterPass pass() {
        return pass;
    }

    Image map(Commands cmd, int side, HalfFloats.Texels texels) {
        return HalfFloats.square(gpu.owner(), cmd, side, texels);
    }

    Image uniform(Commands cmd, double... rgba) {
        return map(cmd, 1, (u, v) -> rgba);
    }

    Picture draw(RayCastFrame scene, Target.Formats formats, Vector3fc towardSun, Inputs inputs) {
        var target = new Target(
                image(formats.color(), formats.samples()),
                image(formats.depth(), formats.samples()),
                formats.reversedDepth());
        ViewBlock camera = scene.camera(towardSun, METRES, formats.reversedDepth());
        Function<Commands, Image> draw = cmd -> {
            scene.draw(cmd, camera, target);
            pass.record(cmd, inputs.from(cmd, camera), target);
            return formats.samples() > 1 ? resolve(cmd, target.color()) : target.color();
        };
        double[] rgba = formats.color().linear()
                ? HalfFloats.read(gpu, draw)
                : decode(Snapshot.of(gpu, draw).rgba());
        return (x, y, channel) -> rgba[4 * (y * RayCastFrame.SIDE + x) + channel];
    }

    @Override
    public void close() {
        gpu.close();
    }

    private Image resolve(Commands cmd, Image samples) {
        Image resolved = image(Format.RGBA16F, 1);
        var shader = new ComputePipeline(
                gpu.owner(), gpu.device(), "view/resolve.comp", samples.spec().samples());
        cmd.barrier(samples.as(Use.COMPUTE_READ));
        Maps.fill(cmd, shader, resolved, samples, resolved);
        return resolved;
    }

    private Image image(Format format, int samples) {
        var spec = Image.Spec.of(format, RayCastFrame.SIDE, RayCastFrame.SIDE).withSamples(samples);
        return new Image(gpu.owner(), gpu.device(), spec);
    }

    /** Without sRGB's linear toe, which is darker than anything that these tests store. */
    private static double[] decode(byte[] srgb) {
        return IntStream.range(0, srgb.length)
                .mapToDouble(i -> Math.pow(((srgb[i] & 0xFF) / 255.0 + 0.055) / 1.055, 2.4))
                .toArray();
    }
}
