package dev.ripplewing.gpu;

import static dev.ripplewing.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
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
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;

/** The connection to the Vulkan loader. */
public final class Instance {
    /** A class that has failed to initialize gives no reason the second time. */
    private static @Nullable String loadFailure;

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
                requireValidationLayer();
                boolean hasSettings = available(Validation.LAYER).contains(VK_EXT_LAYER_SETTINGS_EXTENSION_NAME)
                        && LwjglVersions.has("org.lwjgl.vulkan.VkLayerSettingEXT");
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
            handle = wrap(created.get(0), info);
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

    /** Loads the Vulkan library, or says what to install or which versions clash. */
    public static synchronized void loadVulkan() {
        if (loadFailure != null) {
            throw new GpuException(loadFailure);
        }
        LwjglVersions lwjgl = LwjglVersions.onClassPath();
        lwjgl.check();
        lwjgl.enlargeStackIfNeeded();
        Library.initialize(); // LWJGL's own library failing to load is no fault of the driver's
        try {
            VK.getFunctionProvider();
        } catch (LinkageError | IllegalStateException e) {
            GpuException explained = explainLoadFailure(e, lwjgl);
            loadFailure = explained.getMessage();
            throw explained;
        }
    }

    /**
     * LWJGL reports a library that it cannot open as "Failed to ...", and one without Vulkan's entry points by an
     * exception while it initializes. Any other linkage error is between LWJGL's own parts.
     */
    static GpuException explainLoadFailure(Throwable e, LwjglVersions lwjgl) {
        boolean noLibrary = e instanceof UnsatisfiedLinkError
                && String.valueOf(e.getMessage()).startsWith("Failed to");
        if (e instanceof LinkageError clash && !noLibrary && !(e instanceof ExceptionInInitializerError)) {
            return lwjgl.explain(clash);
        }
        return new GpuException(
                "the Vulkan loader could not be loaded. "
                        + InstallAdvice.forThisSystem().driver(),
                e);
    }

    private static VkInstance wrap(long address, VkInstanceCreateInfo info) {
        try {
            return new VkInstance(address, info);
        } catch (OutOfMemoryError e) {
            JNI.callPPV(address, NULL, VK.getFunctionProvider().getFunctionAddress("vkDestroyInstance"));
            throw LwjglVersions.stackTooSmall(e);
        }
    }

    /** MoltenVK crashes when it is asked about a layer that it lacks, so the list of layers comes first. */
    private static void requireValidationLayer() {
        if (!Names.layers().contains(Validation.LAYER)) {
            throw new GpuException("validation needs the Khronos validation layer, so leave out --validate or get it. "
                    + InstallAdvice.forThisSystem().validationLayer());
        }
    }

    private void listen(Owner owner, VkDebugUtilsMessengerCreateInfoEXT info) {
        owner.own(
                Handles.create(
                        "the validation listener", out -> vkCreateDebugUtilsMessengerEXT(handle, info, null, out)),
                messenger -> vkDestroyDebugUtilsMessengerEXT(handle, messenger, null));
    }

    private static Set<String> available(@Nullable String layer) {
        return Names.extensions((count, out) -> vkEnumerateInstanceExtensionProperties(layer, count, out));
    }
}
