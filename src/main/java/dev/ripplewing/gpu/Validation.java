package dev.ripplewing.gpu;

import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
import static org.lwjgl.vulkan.VK10.VK_FALSE;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;
import org.lwjgl.vulkan.VkInstanceCreateInfo;

/** Khronos validation with synchronization checks. The callback only collects; Java code throws afterwards. */
public final class Validation {
    static final String LAYER = "VK_LAYER_KHRONOS_validation";

    /**
     * The window can change size between asking for its size and creating a swapchain. No program can avoid it. Older
     * and newer layers name the rule differently.
     */
    private static final Pattern RESIZE_RACE =
            Pattern.compile("VUID-VkSwapchainCreateInfoKHR-(imageExtent-01274|pNext-07781)");

    private final Queue<String> messages = new ConcurrentLinkedQueue<>();

    /** Returns the messages so far and forgets them. */
    public List<String> drain() {
        List<String> drained = List.copyOf(messages);
        messages.clear();
        return drained;
    }

    public void throwIfAny() {
        List<String> found = drain();
        if (!found.isEmpty()) {
            throw new GpuException("validation reported " + found.size() + " problem(s):\n"
                    + String.join("\n", found.subList(0, Math.min(5, found.size()))));
        }
    }

    VkDebugUtilsMessengerCreateInfoEXT messengerInfo(Owner owner, MemoryStack stack) {
        var callback = VkDebugUtilsMessengerCallbackEXT.create((severity, type, data, user) -> {
            var report = VkDebugUtilsMessengerCallbackDataEXT.create(data);
            if (!RESIZE_RACE
                    .matcher(String.valueOf(report.pMessageIdNameString()))
                    .matches()) {
                messages.add(String.valueOf(report.pMessageString()));
            }
            return VK_FALSE;
        });
        owner.onClose(callback::free);
        // The "general" type is left out: it carries the loader's remarks on other drivers installed on the machine.
        return VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                .sType$Default()
                .messageSeverity(
                        VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                        | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
                .pfnUserCallback(callback);
    }

    /** Turns on synchronization checks: through layer settings where the layer has them, else the older way. */
    static void enableSyncChecks(VkInstanceCreateInfo info, boolean hasLayerSettings, MemoryStack stack) {
        if (!hasLayerSettings) {
            info.pNext(VkValidationFeaturesEXT.calloc(stack)
                    .sType$Default()
                    .pEnabledValidationFeatures(
                            stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
            return;
        }
        // Without the second, newer layers ignore what shaders read and write, which is nearly all that we do.
        List<String> names = List.of("validate_sync", "syncval_shader_accesses_heuristic");
        var settings = VkLayerSettingEXT.calloc(names.size(), stack);
        for (int i = 0; i < names.size(); i++) {
            VkLayerSettingEXT setting = settings.get(i)
                    .pLayerName(stack.UTF8(LAYER))
                    .pSettingName(stack.UTF8(names.get(i)))
                    .type(EXTLayerSettings.VK_LAYER_SETTING_TYPE_BOOL32_EXT)
                    .pValues(stack.malloc(4, 4).putInt(0, 1));
            VkLayerSettingEXT.nvalueCount(setting.address(), 1);
        }
        info.pNext(VkLayerSettingsCreateInfoEXT.calloc(stack).sType$Default().pSettings(settings));
    }
}
