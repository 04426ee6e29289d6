package dev.ripplewing.gpu;

import static dev.ripplewing.gpu.GpuException.check;
import static java.util.stream.Collectors.toUnmodifiableSet;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.vkEnumerateInstanceLayerProperties;

import java.nio.IntBuffer;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkLayerProperties;

/** Lists of extension and layer names, to and from Vulkan. */
final class Names {
    interface Enumeration {
        int call(IntBuffer count, VkExtensionProperties.@Nullable Buffer out);
    }

    private Names() {}

    static Set<String> extensions(Enumeration enumerate) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.callocInt(1);
            check(enumerate.call(count, null), "list extensions");
            // On the heap: NVIDIA's list is longer than the whole MemoryStack.
            try (var found = VkExtensionProperties.malloc(count.get(0))) {
                check(enumerate.call(count, found), "list extensions");
                return found.stream()
                        .map(VkExtensionProperties::extensionNameString)
                        .collect(toUnmodifiableSet());
            }
        }
    }

    static Set<String> layers() {
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.callocInt(1);
            check(vkEnumerateInstanceLayerProperties(count, null), "list layers");
            try (var found = VkLayerProperties.calloc(count.get(0))) {
                check(vkEnumerateInstanceLayerProperties(count, found), "list layers");
                return found.stream().map(VkLayerProperties::layerNameString).collect(toUnmodifiableSet());
            }
        }
    }

    static PointerBuffer pointers(List<String> names, MemoryStack stack) {
        PointerBuffer pointers = stack.mallocPointer(names.size());
        names.forEach(name -> pointers.put(stack.UTF8(name)));
        return pointers.flip();
    }
}
