package dev.ripplewing.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.vulkan.VK13.*;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineShaderStageRequiredSubgroupSizeCreateInfo;

/** A compute shader, ready to dispatch. Calls chain: {@code pipeline.bind(cmd, ...).push(cmd, ...).dispatch(...)}. */
public final class ComputePipeline {
    private final Layout layout;
    private final long handle;
    private final int groupWidth;
    private final int groupHeight;

    /** {@code name} is the path under src/main/glsl; {@code constants} are its specialization constants from 0 on. */
    public ComputePipeline(Owner owner, Device device, String name, int... constants) {
        this(owner, device, name, false, constants);
    }

    /** For a shader whose results depend on every subgroup being full and of the size that the device reports. */
    public static ComputePipeline withFullSubgroups(Owner owner, Device device, String name, int... constants) {
        return new ComputePipeline(
                owner, device, name, device.facts().subgroups().pinnable(), constants);
    }

    private ComputePipeline(Owner owner, Device device, String name, boolean pinSubgroups, int[] constants) {
        VkDevice vk = device.handle();
        try (Owner scratch = new Owner();
                MemoryStack stack = stackPush()) {
            Shader shader = new Shader(scratch, vk, name, constants);
            groupWidth = shader.reflection.groupWidth;
            groupHeight = shader.reflection.groupHeight;
            if (!device.facts().limits().allowsWorkgroup(groupWidth, groupHeight)) {
                throw workgroupTooLarge(name, device.facts());
            }
            layout = new Layout(owner, device, name, VK_SHADER_STAGE_COMPUTE_BIT, shader);
            var info =
                    VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layout.handle);
            shader.describe(info.stage(), VK_SHADER_STAGE_COMPUTE_BIT, stack);
            if (pinSubgroups) {
                var required = VkPipelineShaderStageRequiredSubgroupSizeCreateInfo.calloc(stack)
                        .sType$Default();
                // LWJGL 3.3 has no setter for this member.
                memPutInt(
                        required.address() + VkPipelineShaderStageRequiredSubgroupSizeCreateInfo.REQUIREDSUBGROUPSIZE,
                        device.facts().subgroups().size());
                info.stage()
                        .flags(VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT)
                        .pNext(required.address());
            }
            handle = owner.own(
                    Handles.create(
                            "the pipeline " + name,
                            out -> vkCreateComputePipelines(vk, device.pipelineCache(), info, null, out)),
                    it -> vkDestroyPipeline(vk, it, null));
        }
    }

    private GpuException workgroupTooLarge(String name, DeviceFacts device) {
        DeviceFacts.Limits limits = device.limits();
        return new GpuException(name + " needs workgroups of " + groupWidth + "x" + groupHeight + ", and "
                + device.name() + " allows " + limits.groupWidth() + "x" + limits.groupHeight() + " and "
                + limits.invocations() + " invocations in all. Try another --device");
    }

    public ComputePipeline bind(Commands cmd, Binding... bindings) {
        vkCmdBindPipeline(cmd.handle(), VK_PIPELINE_BIND_POINT_COMPUTE, handle);
        layout.bind(cmd.handle(), VK_PIPELINE_BIND_POINT_COMPUTE, bindings);
        return this;
    }

    public ComputePipeline push(Commands cmd, Block block) {
        layout.push(cmd.handle(), block);
        return this;
    }

    /** Runs at least {@code width} by {@code height} invocations. The shader guards the edge. */
    public void dispatch(Commands cmd, int width, int height) {
        dispatchGroups(cmd, (width + groupWidth - 1) / groupWidth, (height + groupHeight - 1) / groupHeight);
    }

    /** {@code command} holds one {@code VkDispatchIndirectCommand}, which a shader may have written. */
    public void dispatchIndirect(Commands cmd, Buffer command) {
        vkCmdDispatchIndirect(cmd.handle(), command.handle(), 0);
    }

    public void dispatchGroups(Commands cmd, int across, int down) {
        vkCmdDispatch(cmd.handle(), across, down, 1);
    }
}
