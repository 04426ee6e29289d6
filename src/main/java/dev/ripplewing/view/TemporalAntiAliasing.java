package dev.ripplewing.view;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.PingPong;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Averages frames that are each drawn a fraction of a pixel aside. view/accumulate.comp has the method. */
public final class TemporalAntiAliasing {
    record Blend(Matrix4fc lastClipFromClip, Vec2 jitter, float share, boolean isLater) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(Std140.put(out, lastClipFromClip), jitter)
                    .putFloat(share)
                    .putInt(isLater ? 1 : 0);
        }
    }

    /** After so many frames the shifts repeat. */
    public static final int JITTERS = 8;

    /** In sixteenths of a pixel, one in each row and column of an even grid, and each far from the last. */
    private static final int[][] SHIFTS = {{1, -3}, {-3, 5}, {5, 1}, {-5, -5}, {3, 7}, {-7, 3}, {7, -7}, {-1, -1}};

    private static final float LEAST_SHARE = 0.125f;

    private final PingPong<Image> history;
    private final ComputePipeline accumulate;
    private Matrix4fc lastClipFromWorld = new Matrix4f();
    private long frames;

    public TemporalAntiAliasing(Owner owner, Device device, Image.Spec spec) {
        history = new PingPong<>(new Image(owner, device, spec), new Image(owner, device, spec));
        accumulate = new ComputePipeline(owner, device, "view/accumulate.comp");
    }

    /** Forgets the frames so far. */
    public void restart() {
        frames = 0;
    }

    /** Counts the frames since the restart, for noise that differs in each. */
    public int frame() {
        return (int) (frames % (4 * JITTERS));
    }

    /** The pixels by which the next frame is to be {@linkplain ViewBlock#shifted shifted}. */
    public Vec2 jitter() {
        int[] shift = SHIFTS[frame() % JITTERS];
        return new Vec2(shift[0] / 16.0, shift[1] / 16.0);
    }

    /**
     * Adds a frame, whose alpha is as view/frame_alpha.glsl has it, and writes the average to {@code result}.
     *
     * @param camera with no jitter
     * @param isLater false if it shows the same moment as the frame before, from the same place
     */
    public void add(Commands cmd, Image light, Image depth, ViewBlock camera, boolean isLater, Image result) {
        var blend = new Blend(
                lastClipFromWorld.mul(camera.worldFromClip(), new Matrix4f()),
                jitter(),
                Math.max(LEAST_SHARE, 1f / (frames + 1)),
                isLater);
        cmd.barrier(
                light.as(Use.COMPUTE_READ),
                depth.as(Use.COMPUTE_READ),
                history.current().as(Use.COMPUTE_READ),
                history.next().as(Use.COMPUTE_WRITE),
                result.as(Use.COMPUTE_WRITE));
        accumulate
                .bind(cmd, light, depth, history.current().level(0), history.next(), result)
                .push(cmd, blend)
                .dispatch(cmd, result.width(), result.height());
        history.swap();
        lastClipFromWorld = camera.clipFromWorld();
        frames++;
    }
}
