package dev.ripplewing.view;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.HalfFloats;
import dev.ripplewing.testing.Rig;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Frames that are worked out on the CPU, for a camera that looks along -z. */
final class FilterRig implements AutoCloseable {
    interface PerPixel<T> {
        T at(double x, double y);
    }

    static final int SIDE = 64;
    static final Image.Spec SPEC = Image.Spec.of(Format.RGBA16F, SIDE, SIDE);

    /** The frame is one metre wide at one metre. */
    static final double PIXELS_PER_RADIAN = SIDE;

    final Gpu gpu = Rig.gpu();

    static ViewBlock camera(double x, Vector3fc towardSun) {
        Matrix4f clip = new Matrix4f()
                .scale(1, -1, 1)
                .perspective((float) (2 * Math.atan(0.5)), 1, 0.1f, 100, true)
                .translate((float) -x, 0, 0);
        return new ViewBlock(
                clip,
                clip.invert(new Matrix4f()),
                new Vector3f((float) x, 0, 0),
                towardSun,
                new Vec2(1, 1),
                new Vec2(SIDE, SIDE));
    }

    static ViewBlock camera(double x) {
        return camera(x, new Vector3f(0, 0, 1));
    }

    /** Grey light, with the alpha of view/frame_alpha.glsl. */
    Image light(Commands cmd, double alpha, PerPixel<Double> grey) {
        return HalfFloats.fill(cmd, new Image(gpu.owner(), gpu.device(), SPEC), (u, v) -> {
            double value = grey.at(u * SIDE, v * SIDE);
            return new double[] {value, value, value, alpha};
        });
    }

    Image depth(Commands cmd, PerPixel<Double> metresAhead) {
        Image depth = new Image(gpu.owner(), gpu.device(), Image.Spec.of(Format.R32F, SIDE, SIDE));
        Matrix4fc clip = camera(0).clipFromWorld();
        Transfers.upload(cmd, depth, bytes -> {
            for (int y = 0; y < SIDE; y++) {
                for (int x = 0; x < SIDE; x++) {
                    bytes.putFloat(clip.transformProject(new Vector3f(
                                    0, 0, -metresAhead.at(x + 0.5, y + 0.5).floatValue()))
                            .z);
                }
            }
        });
        return depth;
    }

    /** The green of each column of what {@code work} returns, averaged over the middle rows. */
    double[] columns(Function<Commands, Image> work) {
        double[] rgba = HalfFloats.read(gpu, work);
        return IntStream.range(0, SIDE)
                .mapToDouble(x -> IntStream.range(SIDE / 4, 3 * SIDE / 4)
                        .mapToDouble(y -> rgba[4 * (y * SIDE + x) + 1])
                        .average()
                        .orElseThrow())
                .toArray();
    }

    @Override
    public void close() {
        gpu.close();
    }
}
