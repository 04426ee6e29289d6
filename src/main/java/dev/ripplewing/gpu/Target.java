package dev.ripplewing.gpu;

import static org.lwjgl.vulkan.VK13.*;

import org.jspecify.annotations.Nullable;

/** The images that draws go to. With {@code reversedDepth}, the nearer of two depths is the greater. */
public record Target(Image color, @Nullable Image depth, boolean reversedDepth) {
    /** What a pipeline must know of its target. */
    public record Formats(Format color, @Nullable Format depth, int samples, boolean reversedDepth) {}

    /** What the images hold when drawing starts. */
    public enum Start {
        KEEP(VK_ATTACHMENT_LOAD_OP_LOAD, VK_ATTACHMENT_LOAD_OP_LOAD),
        /** Transparent black, and the far plane. */
        CLEAR(VK_ATTACHMENT_LOAD_OP_CLEAR, VK_ATTACHMENT_LOAD_OP_CLEAR),
        /** Any colour, since the draws cover every pixel, and the far plane. */
        OVERWRITE(VK_ATTACHMENT_LOAD_OP_DONT_CARE, VK_ATTACHMENT_LOAD_OP_CLEAR);

        final int colorOp;
        final int depthOp;

        Start(int colorOp, int depthOp) {
            this.colorOp = colorOp;
            this.depthOp = depthOp;
        }
    }

    public Target(Image color) {
        this(color, null);
    }

    public Target(Image color, @Nullable Image depth) {
        this(color, depth, false);
    }

    public Formats formats() {
        return new Formats(
                color.format(),
                depth == null ? null : depth.format(),
                color.spec().samples(),
                reversedDepth);
    }

    /** Runs {@code draws} inside one dynamic rendering. Barriers for what they read must come before this call. */
    public void render(Commands cmd, Start start, Runnable draws) {
        if (depth == null) {
            cmd.barrier(color.as(Use.COLOR_ATTACHMENT));
        } else {
            cmd.barrier(color.as(Use.COLOR_ATTACHMENT), depth.as(Use.DEPTH_ATTACHMENT));
        }
        cmd.rendering().begin(cmd.handle(), this, start);
        try {
            draws.run();
        } finally {
            vkCmdEndRendering(cmd.handle());
        }
    }

    /** Limits the draws that follow to a rectangle of pixels. */
    public static void clip(Commands cmd, int x, int y, int width, int height) {
        cmd.rendering().clip(cmd.handle(), x, y, width, height);
    }
}
