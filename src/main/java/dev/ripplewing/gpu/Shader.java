package dev.ripplewing.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.vulkan.VK10.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;

/** One compiled shader from the jar, with the values of its specialization constants, numbered from 0. */
final class Shader {
    final SpirvReflection reflection;
    private final long module;
    private final int[] constants;

    /** {@code name} is the path under src/main/glsl. */
    Shader(Owner owner, VkDevice device, String name, int[] constants) {
        this.constants = constants;
        byte[] bytes = load(name);
        ByteBuffer code = memAlloc(bytes.length).put(bytes).flip();
        try (MemoryStack stack = stackPush()) {
            reflection = new SpirvReflection(code.asIntBuffer(), constants);
            var info = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
            module = owner.own(
                    Handles.create("the shader " + name, out -> vkCreateShaderModule(device, info, null, out)),
                    it -> vkDestroyShaderModule(device, it, null));
        } finally {
            memFree((java.nio.Buffer) code);
        }
    }

    static byte[] load(String name) {
        try (InputStream in = Shader.class.getResourceAsStream("/shaders/" + name + ".spv")) {
            if (in == null) {
                throw new IllegalStateException("the build did not compile " + name);
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void describe(VkPipelineShaderStageCreateInfo info, int stage, MemoryStack stack) {
        var entries = VkSpecializationMapEntry.calloc(constants.length, stack);
        ByteBuffer values = stack.malloc(Integer.BYTES, constants.length * Integer.BYTES);
        for (int id = 0; id < constants.length; id++) {
            entries.get(id).set(id, id * Integer.BYTES, Integer.BYTES);
            values.putInt(id * Integer.BYTES, constants[id]);
        }
        info.sType$Default()
                .stage(stage)
                .module(module)
                .pName(stack.UTF8("main"))
                .pSpecializationInfo(
                        VkSpecializationInfo.calloc(stack).pMapEntries(entries).pData(values));
    }
}
