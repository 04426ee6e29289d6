package dev.ripplewing.gpu;

import static org.lwjgl.vulkan.VK13.*;

import org.lwjgl.vulkan.VkClearDepthStencilValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkOffset2D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkViewport;

/** Starts a dynamic rendering, and sets its viewport and scissor. Like {@link Barriers}, it reuses its structs. */
final class Rendering {
    private final VkRenderingAttachmentInfo.Buffer color = VkRenderingAttachmentInfo.create(1);
    private final VkRenderingAttachmentInfo.Buffer depth = VkRenderingAttachmentInfo.create(1);
    private final VkClearDepthStencilValue farPlane = depth.clearValue().depthStencil();
    private final VkRenderingInfo info =
            VkRenderingInfo.create().sType$Default().layerCount(1).pColorAttachments(color);
    private final VkExtent2D area = info.renderArea().extent();
    private final VkViewport.Buffer viewport = VkViewport.create(1).maxDepth(1);
    private final VkRect2D.Buffer scissor = VkRect2D.create(1);
    private final VkOffset2D scissorCorner = scissor.offset();
    private final VkExtent2D scissorSize = scissor.extent();

    void begin(VkCommandBuffer cmd, Target target, Target.Start start) {
        int width = target.color().width();
        int height = target.color().height();
        attach(color, target.color(), Use.COLOR_ATTACHMENT, start.colorOp);
        if (target.depth() != null) {
            attach(depth, target.depth(), Use.DEPTH_ATTACHMENT, start.depthOp);
            farPlane.depth(target.reversedDepth() ? 0 : 1);
        }
        area.set(width, height);
        vkCmdBeginRendering(cmd, info.pDepthAttachment(target.depth() == null ? null : depth.get(0)));
        vkCmdSetViewport(cmd, 0, viewport.width(width).height(height));
        clip(cmd, 0, 0, width, height);
    }

    void clip(VkCommandBuffer cmd, int x, int y, int width, int height) {
        scissorCorner.set(x, y);
        scissorSize.set(width, height);
        vkCmdSetScissor(cmd, 0, scissor);
    }

    private static void attach(VkRenderingAttachmentInfo.Buffer attachment, Image image, Use use, int loadOp) {
        attachment
                .sType$Default()
                .imageView(image.topView())
                .imageLayout(use.layout)
                .loadOp(loadOp)
                .storeOp(VK_ATTACHMENT_STORE_OP_STORE);
    }
}
