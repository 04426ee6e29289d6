package dev.ripplewing.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkViewport;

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

        private final int colorOp;
        private final int depthOp;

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
        try (MemoryStack stack = stackPush()) {
            var colors = VkRenderingAttachmentInfo.calloc(1, stack);
            attach(colors.get(0), color, Use.COLOR_ATTACHMENT, start.colorOp);
            var info =
                    VkRenderingInfo.calloc(stack).sType$Default().layerCount(1).pColorAttachments(colors);
            info.renderArea().extent().set(color.width(), color.height());
            if (depth == null) {
                cmd.barrier(color.as(Use.COLOR_ATTACHMENT));
            } else {
                cmd.barrier(color.as(Use.COLOR_ATTACHMENT), depth.as(Use.DEPTH_ATTACHMENT));
                var depthInfo = VkRenderingAttachmentInfo.calloc(stack);
                attach(depthInfo, depth, Use.DEPTH_ATTACHMENT, start.depthOp);
                depthInfo.clearValue().depthStencil().depth(reversedDepth ? 0 : 1);
                info.pDepthAttachment(depthInfo);
            }
            vkCmdBeginRendering(cmd.handle(), info);
            vkCmdSetViewport(
                    cmd.handle(),
                    0,
                    VkViewport.calloc(1, stack)
                            .width(color.width())
                            .height(color.height())
                            .maxDepth(1));
        }
        clip(cmd, 0, 0, color.width(), color.height());
        try {
            draws.run();
        } finally {
            vkCmdEndRendering(cmd.handle());
        }
    }

    /** Limits the draws that follow to a rectangle of pixels. */
    public static void clip(Commands cmd, int x, int y, int width, int height) {
        try (MemoryStack stack = stackPush()) {
            var area = VkRect2D.calloc(1, stack);
            area.offset().set(x, y);
            area.extent().set(width, height);
            vkCmdSetScissor(cmd.handle(), 0, area);
        }
    }

    private static void attach(VkRenderingAttachmentInfo info, Image image, Use use, int loadOp) {
        info.sType$Default()
                .imageView(image.topView())
                .imageLayout(use.layout)
                .loadOp(loadOp)
                .storeOp(VK_ATTACHMENT_STORE_OP_STORE);
    }
}
