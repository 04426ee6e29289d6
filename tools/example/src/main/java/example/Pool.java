package example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.shaderc.Shaderc.*;
import static org.lwjgl.vulkan.KHRPushDescriptor.*;
import static org.lwjgl.vulkan.VK13.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.joml.Matrix4fc;
import org.joml.Vector3dc;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** This program's own pipeline. It draws the pool as if it were empty. */
final class Pool {
    private static final int PUSH_BYTES = 80;

    private final Vulkan vulkan;
    private final VkDevice device;
    private final long layout;
    private final long pipeline;

    Pool(Vulkan vulkan) {
        this.vulkan = vulkan;
        device = vulkan.device;
        try (MemoryStack stack = stackPush()) {
            layout = layout(stack);
            pipeline = pipeline(stack);
        }
    }

    void draw(VkCommandBuffer commands, Matrix4fc clipFromWorld, Vector3dc ball) {
        try (MemoryStack stack = stackPush()) {
            ByteBuffer constants = clipFromWorld.get(stack.calloc(PUSH_BYTES));
            ball.getf(64, constants);

            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
            vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_FRAGMENT_BIT, 0, constants);
            vkCmdDraw(commands, 3, 1, 0, 0);
        }
    }

    private long layout(MemoryStack stack) {
        var info = VkPipelineLayoutCreateInfo.calloc(stack)
                .sType$Default()
                .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                        .stageFlags(VK_SHADER_STAGE_FRAGMENT_BIT)
                        .size(PUSH_BYTES));
        return vulkan.make(
                out -> vkCreatePipelineLayout(device, info, null, out),
                it -> vkDestroyPipelineLayout(device, it, null));
    }

    private long pipeline(MemoryStack stack) {
        var stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
        stages.forEach(stage -> stage.sType$Default().pName(stack.UTF8("main")));
        stages.get(0).stage(VK_SHADER_STAGE_VERTEX_BIT).module(compile("pool.vert", shaderc_vertex_shader, stack));
        stages.get(1).stage(VK_SHADER_STAGE_FRAGMENT_BIT).module(compile("pool.frag", shaderc_fragment_shader, stack));
        var info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .pNext(VkPipelineRenderingCreateInfo.calloc(stack)
                        .sType$Default()
                        .pColorAttachmentFormats(stack.ints(Screen.COLOR_FORMAT))
                        .depthAttachmentFormat(Screen.DEPTH_FORMAT))
                .layout(layout)
                .pStages(stages)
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
                        .lineWidth(1))
                .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .rasterizationSamples(VK_SAMPLE_COUNT_1_BIT))
                .pDepthStencilState(VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .depthTestEnable(true)
                        .depthWriteEnable(true)
                        .depthCompareOp(VK_COMPARE_OP_ALWAYS))
                .pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pAttachments(VkPipelineColorBlendAttachmentState.calloc(1, stack)
                                .colorWriteMask(0xF)))
                .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pDynamicStates(stack.ints(VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR)));
        return vulkan.make(
                out -> vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, info, null, out),
                it -> vkDestroyPipeline(device, it, null));
    }

    private long compile(String name, int kind, MemoryStack stack) {
        long compiler = shaderc_compiler_initialize();
        long result = shaderc_compile_into_spv(compiler, source(name), kind, name, "main", 0);
        try {
            if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
                throw new IllegalStateException(shaderc_result_get_error_message(result));
            }
            var info = VkShaderModuleCreateInfo.calloc(stack)
                    .sType$Default()
                    .pCode(requireNonNull(shaderc_result_get_bytes(result)));
            return vulkan.make(
                    out -> vkCreateShaderModule(device, info, null, out),
                    it -> vkDestroyShaderModule(device, it, null));
        } finally {
            shaderc_result_release(result);
            shaderc_compiler_release(compiler);
        }
    }

    private static String source(String name) {
        try (InputStream in = Pool.class.getResourceAsStream("/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
