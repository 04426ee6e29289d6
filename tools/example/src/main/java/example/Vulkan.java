package example;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.EXTValidationFeatures.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.ripplewing.DeviceFeatures;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongConsumer;
import java.util.function.ToIntFunction;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** An instance, a device and a queue, as any program has them. The library shows only in {@link DeviceFeatures}. */
final class Vulkan implements AutoCloseable {
    final VkDevice device;
    final DeviceFeatures features;
    final int queueFamily;
    final VkQueue queue;

    private final Deque<Runnable> cleanUp = new ArrayDeque<>();
    private final List<String> complaints = new CopyOnWriteArrayList<>();

    Vulkan(boolean validate) {
        try (MemoryStack stack = stackPush()) {
            VkPhysicalDevice physicalDevice = firstUsable(instance(validate, stack), stack);
            queueFamily = queueFamily(physicalDevice, stack);
            var info = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .queueFamilyIndex(queueFamily)
                            .pQueuePriorities(stack.floats(1)));
            PointerBuffer handle = stack.mallocPointer(1);

            features = DeviceFeatures.addTo(info, physicalDevice, stack);
            check(vkCreateDevice(physicalDevice, info, null, handle));
            device = new VkDevice(handle.get(0), physicalDevice, info);

            onClose(() -> vkDestroyDevice(device, null));
            vkGetDeviceQueue(device, queueFamily, 0, handle);
            queue = new VkQueue(handle.get(0), device);
        }
    }

    static void check(int result) {
        if (result != VK_SUCCESS) {
            throw new IllegalStateException("a Vulkan call failed with VkResult " + result);
        }
    }

    /** Makes an object that lasts until {@link #close}. */
    long make(ToIntFunction<long[]> create, LongConsumer destroy) {
        long[] handle = new long[1];
        check(create.applyAsInt(handle));
        onClose(() -> destroy.accept(handle[0]));
        return handle[0];
    }

    long allocate(VkMemoryRequirements needs, int properties, MemoryStack stack) {
        var memory = VkPhysicalDeviceMemoryProperties.malloc(stack);
        vkGetPhysicalDeviceMemoryProperties(device.getPhysicalDevice(), memory);
        int type = 0;
        while ((needs.memoryTypeBits() >> type & 1) == 0
                || (memory.memoryTypes(type).propertyFlags() & properties) != properties) {
            type++;
        }
        var info = VkMemoryAllocateInfo.calloc(stack)
                .sType$Default()
                .allocationSize(needs.size())
                .memoryTypeIndex(type);
        return make(out -> vkAllocateMemory(device, info, null, out), it -> vkFreeMemory(device, it, null));
    }

    /** The last one added runs first. */
    void onClose(Runnable step) {
        cleanUp.push(step);
    }

    /** Throws if validation found anything. */
    @Override
    public void close() {
        vkDeviceWaitIdle(device);
        cleanUp.forEach(Runnable::run);
        if (!complaints.isEmpty()) {
            throw new IllegalStateException("validation found:\n" + String.join("\n", complaints));
        }
    }

    private VkInstance instance(boolean validate, MemoryStack stack) {
        var info = VkInstanceCreateInfo.calloc(stack)
                .sType$Default()
                .pApplicationInfo(
                        VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK_API_VERSION_1_3));
        if (validate) {
            info.ppEnabledLayerNames(stack.pointers(stack.UTF8("VK_LAYER_KHRONOS_validation")))
                    .ppEnabledExtensionNames(stack.pointers(
                            stack.UTF8(VK_EXT_DEBUG_UTILS_EXTENSION_NAME),
                            stack.UTF8(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME)))
                    .pNext(VkValidationFeaturesEXT.calloc(stack)
                            .sType$Default()
                            .pEnabledValidationFeatures(
                                    stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
        }
        PointerBuffer handle = stack.mallocPointer(1);
        check(vkCreateInstance(info, null, handle));
        VkInstance instance = new VkInstance(handle.get(0), info);
        onClose(() -> vkDestroyInstance(instance, null));
        if (validate) {
            listen(instance, stack);
        }
        return instance;
    }

    private void listen(VkInstance instance, MemoryStack stack) {
        var callback = VkDebugUtilsMessengerCallbackEXT.create((severity, type, data, user) -> {
            complaints.add(String.valueOf(
                    VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString()));
            return VK_FALSE;
        });
        onClose(callback::free);
        var info = VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                .sType$Default()
                .messageSeverity(
                        VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT)
                .pfnUserCallback(callback);
        make(
                out -> vkCreateDebugUtilsMessengerEXT(instance, info, null, out),
                it -> vkDestroyDebugUtilsMessengerEXT(instance, it, null));
    }

    private static VkPhysicalDevice firstUsable(VkInstance instance, MemoryStack stack) {
        IntBuffer count = stack.mallocInt(1);
        check(vkEnumeratePhysicalDevices(instance, count, null));
        PointerBuffer handles = stack.mallocPointer(count.get(0));
        check(vkEnumeratePhysicalDevices(instance, count, handles));
        StringBuilder reasons = new StringBuilder("no device can run the effects");
        while (handles.hasRemaining()) {
            VkPhysicalDevice candidate = new VkPhysicalDevice(handles.get(), instance);
            List<String> problems = DeviceFeatures.problems(candidate);
            if (problems.isEmpty()) {
                return candidate;
            }
            reasons.append("; ").append(problems);
        }
        throw new IllegalStateException(reasons.toString());
    }

    private static int queueFamily(VkPhysicalDevice device, MemoryStack stack) {
        var families = VkQueueFamilyProperties.calloc(16, stack);
        vkGetPhysicalDeviceQueueFamilyProperties(device, stack.ints(families.capacity()), families);
        int needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
        int family = 0;
        while ((families.get(family).queueFlags() & needed) != needed) {
            family++;
        }
        return family;
    }
}
