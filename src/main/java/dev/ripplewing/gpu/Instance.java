package dev.ripplewing.gpu;

import static dev.ripplewing.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.EXTLayerSettings.VK_EXT_LAYER_SETTINGS_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.*;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** The connection to the Vulkan loader. */
public final class Instance {
    private final VkInstance handle;

    /** {@code required} holds the window system's extensions, and is empty when there is no window. */
    public Instance(Owner owner, List<String> required, @Nullable Validation validation) {
        loadVulkan();
        List<String> extensions = extensionsFor(required, available(null));
        try (MemoryStack stack = stackPush()) {
            var application = VkApplicationInfo.calloc(stack)
                    .sType$Default()
                    .pApplicationName(stack.UTF8("Ripplewing"))
                    .apiVersion(VK_API_VERSION_1_3);
            var info = VkInstanceCreateInfo.calloc(stack).sType$Default().pApplicationInfo(application);
            if (extensions.contains(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
                info.flags(VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
            }
            VkDebugUtilsMessengerCreateInfoEXT messenger = null;
            if (validation != null) {
                boolean hasSettings = available(Validation.LAYER).contains(VK_EXT_LAYER_SETTINGS_EXTENSION_NAME);
                // A loader older than layer settings refuses their extension. The layer reads them without it.
                if (!hasSettings) {
                    extensions.add(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
                }
                Validation.enableSyncChecks(info, hasSettings, stack);
                info.ppEnabledLayerNames(Names.pointers(List.of(Validation.LAYER), stack));
                messenger = validation.messengerInfo(owner, stack);
            }
            PointerBuffer created = stack.mallocPointer(1);
            check(
                    vkCreateInstance(info.ppEnabledExtensionNames(Names.pointers(extensions, stack)), null, created),
                    "start Vulkan");
            handle = new VkInstance(created.get(0), info);
            owner.onClose(() -> vkDestroyInstance(handle, null));
            if (messenger != null) {
                listen(owner, messenger);
            }
        }
    }

    public VkInstance handle() {
        return handle;
    }

    public List<VkPhysicalDevice> physicalDevices() {
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.callocInt(1);
            // The loader answers with an error when its drivers find no hardware.
            int result = vkEnumeratePhysicalDevices(handle, count, null);
            if (result == VK_ERROR_INITIALIZATION_FAILED) {
                return List.of();
            }
            check(result, "list devices");
            PointerBuffer found = stack.mallocPointer(count.get(0));
            check(vkEnumeratePhysicalDevices(handle, count, found), "list devices");
            return IntStream.range(0, count.get(0))
                    .mapToObj(i -> new VkPhysicalDevice(found.get(i), handle))
                    .toList();
        }
    }

    /** Portability enumeration belongs to the loader, and MoltenVK loaded directly refuses it: ask only if listed. */
    static List<String> extensionsFor(List<String> required, Set<String> available) {
        List<String> extensions = new ArrayList<>(required);
        for (String optional :
                List.of(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME, VK_EXT_DEBUG_UTILS_EXTENSION_NAME)) {
            if (available.contains(optional)) {
                extensions.add(optional);
            }
        }
        return extensions;
    }

    /** Loads the Vulkan library, or says what to install. */
    public static void loadVulkan() {
        Library.initialize(); // LWJGL's own library failing to load is no fault of the driver's
        try {
            VK.getFunctionProvider();
        } catch (LinkageError | IllegalStateException e) {
            throw new GpuException("the Vulkan loader could not be loaded. " + DeviceChoice.INSTALL_ADVICE);
        }
    }

    private void listen(Owner owner, VkDebugUtilsMessengerCreateInfoEXT info) {
        owner.own(
                Handles.create(
                        "the validation listener", out -> vkCreateDebugUtilsMessengerEXT(handle, info, null, out)),
                messenger -> vkDestroyDebugUtilsMessengerEXT(handle, messenger, null));
    }

    private static Set<String> available(@Nullable String layer) {
        return Names.extensions((count, out) -> {
            int result = vkEnumerateInstanceExtensionProperties(layer, count, out);
            if (result == VK_ERROR_LAYER_NOT_PRESENT) {
                throw new GpuException("validation needs the Khronos validation layer. Install the Vulkan SDK "
                        + "(Debian and Ubuntu: vulkan-validationlayers), or leave out --validate");
            }
            return result;
        });
    }
}
