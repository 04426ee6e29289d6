package dev.ripplewing.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;

/**
 * A vertex and a fragment shader drawing triangles. There is no vertex input state: a vertex shader makes
 * its vertices from their index, or reads them from a storage buffer.
 */
public final class GraphicsPipeline {
    /** How fragments meet what is already there. */
    public enum Mode {
        /** Replaces colour, and ignores depth. */
        FILL(false, false),
        /** Tests and writes depth. */
        SOLID(true, false),
        /** Solid, and leaves out triangles that run clockwise in the frame. Every other mode draws both sides. */
        CLOSED(true, false),
        /** Solid, with alpha deciding how many of a pixel's samples are covered. */
        CUTOUT(true, false),
        /** Solid, and blended by alpha. */
        TRANSLUCENT(true, true),
        /** Blended by alpha, and ignores depth. */
        OVERLAY(false, true);

        private final boolean depth;
        private final boolean blends;

        Mode(boolean depth, boolean blends) {
            this.depth = depth;
            this.blends = blends;
        }
    }

    public static final String FULLSCREEN = "view/fullscreen.vert";

    private final Layout layout;
    private final long handle;

    /** Both shaders get the same specialization constants. */
    public GraphicsPipeline(
            Owner owner,
            Device device,
            String vertex,
            String fragment,
            Mode mode,
            Target.Formats formats,
            int... constants) {
        VkDevice vk = device.handle();
        try (Owner scratch = new Owner();
                MemoryStack stack = stackPush()) {
            Shader vertexShader = new Shader(scratch, vk, vertex, constants);
            Shader fragmentShader = new Shader(scratch, vk, fragment, constants);
            layout = new Layout(
                    owner,
                    device,
                    fragment,
                    VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT,
                    vertexShader,
                    fragmentShader);
            var stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
            vertexShader.describe(stages.get(0), VK_SHADER_STAGE_VERTEX_BIT, stack);
            fragmentShader.describe(stages.get(1), VK_SHADER_STAGE_FRAGMENT_BIT, stack);
            var info = fixedState(mode, formats, stack).pStages(stages).layout(layout.handle);
            handle = owner.own(
                    Handles.create(
                            "the pipeline " + fragment,
                            out -> vkCreateGraphicsPipelines(vk, device.pipelineCache(), info, null, out)),
                    it -> vkDestroyPipeline(vk, it, null));
        }
    }

    public GraphicsPipeline bind(Commands cmd, Binding... bindings) {
        vkCmdBindPipeline(cmd.handle(), VK_PIPELINE_BIND_POINT_GRAPHICS, handle);
        layout.bind(cmd.handle(), VK_PIPELINE_BIND_POINT_GRAPHICS, bindings);
        return this;
    }

    public GraphicsPipeline push(Commands cmd, Block block) {
        layout.push(cmd.handle(), block);
        return this;
    }

    public void draw(Commands cmd, int vertices, int instances) {
        vkCmdDraw(cmd.handle(), vertices, instances, 0, 0);
    }

    public void drawFullscreen(Commands cmd) {
        draw(cmd, 3, 1);
    }

    public void draw(Commands cmd, Indices indices, int instances) {
        indices.bind(cmd);
        indices.draw(cmd, 0, instances);
    }

    /** {@code command} holds one {@code VkDrawIndexedIndirectCommand}, which a shader may have written. */
    public void drawIndirect(Commands cmd, Indices indices, Buffer command) {
        indices.bind(cmd);
        vkCmdDrawIndexedIndirect(cmd.handle(), command.handle(), 0, 1, 0);
    }

    private static VkGraphicsPipelineCreateInfo.Buffer fixedState(
            Mode mode, Target.Formats formats, MemoryStack stack) {
        Format depth = formats.depth();
        var blend = VkPipelineColorBlendAttachmentState.calloc(1, stack)
                .blendEnable(mode.blends)
                .srcColorBlendFactor(VK_BLEND_FACTOR_SRC_ALPHA)
                .dstColorBlendFactor(VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA)
                .srcAlphaBlendFactor(VK_BLEND_FACTOR_ONE)
                .dstAlphaBlendFactor(VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA)
                .colorWriteMask(VK_COLOR_COMPONENT_R_BIT
                        | VK_COLOR_COMPONENT_G_BIT
                        | VK_COLOR_COMPONENT_B_BIT
                        | VK_COLOR_COMPONENT_A_BIT);
        return VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .pNext(VkPipelineRenderingCreateInfo.calloc(stack)
                        .sType$Default()
                        .pColorAttachmentFormats(stack.ints(formats.color().vk))
                        .depthAttachmentFormat(depth == null ? VK_FORMAT_UNDEFINED : depth.vk))
                .pVertexInputState(
                        VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default())
                .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .viewportCount(1)
                        .scissorCount(1))
                .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .cullMode(mode == Mode.CLOSED ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_NONE)
                        .lineWidth(1))
                .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .rasterizationSamples(formats.samples())
                        .alphaToCoverageEnable(mode == Mode.CUTOUT))
                .pDepthStencilState(VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .depthTestEnable(mode.depth)
                        .depthWriteEnable(mode.depth)
                        .depthCompareOp(
                                formats.reversedDepth() ? VK_COMPARE_OP_GREATER_OR_EQUAL : VK_COMPARE_OP_LESS_OR_EQUAL))
                .pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pAttachments(blend))
                .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pDynamicStates(stack.ints(VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR)));
    }
}
