package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.system.JNI.callPJJJPI;
import static org.lwjgl.system.JNI.callPJV;
import static org.lwjgl.system.JNI.callPPP;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.*;
import static org.lwjgl.vulkan.VK10.*;

import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.testing.VulkanInterceptor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;

/** Gives lavapipe the quirks of other drivers, one at a time. */
final class DriverQuirks {
    private static final String SUBSET = "VK_KHR_portability_subset";
    private static final String ENUMERATION = "VK_KHR_portability_enumeration";
    private static final String DEVICE_LIST = "vkEnumerateDeviceExtensionProperties";

    private String intercepted = "";
    private VulkanInterceptor.Listener quirk;

    public static void main(String[] args) {
        DriverQuirks quirks = new DriverQuirks();
        VulkanInterceptor.install(
                "vkCreate(Instance|Device)|vkEnumerate\\w+ExtensionProperties|vkAllocateMemory"
                        + "|vkEnumeratePhysicalDevices|vkGetQueryPoolResults|vkEnumerateInstanceLayerProperties",
                (function, arguments, driver) -> function.matches(quirks.intercepted)
                        ? quirks.quirk.call(function, arguments, driver)
                        : driver.getAsLong());
        quirks.longExtensionList();
        quirks.moltenVk();
        quirks.missingLayer();
        quirks.hybridLaptop();
        quirks.missingTimestamps();
        quirks.dirtyStack();
        quirks.dirtyMemory();
    }

    /** NVIDIA's is larger than LWJGL's stack of 64 KiB. */
    private void longExtensionList() {
        List<String> more = IntStream.range(0, 400).mapToObj(i -> "VK_X_" + i).toList();
        intercept(DEVICE_LIST, (function, arguments, driver) -> listAlso(more, arguments, driver));
        try (Gpu gpu = Rig.gpu()) {
            assertThat(DeviceSurvey.extensions(gpu.device().handle().getPhysicalDevice()))
                    .containsAll(more);
        }
    }

    /** Its device must be asked for the subset. Loaded directly, it lacks the loader's extension. */
    private void moltenVk() {
        List<String> asked = new ArrayList<>();
        intercept("vkCreate.*|vkEnumerate.*ExtensionProperties", (function, arguments, driver) -> switch (function) {
            case DEVICE_LIST -> listAlso(List.of(SUBSET), arguments, driver);
            case "vkCreateInstance" -> {
                note(VkInstanceCreateInfo.create(arguments[0]).ppEnabledExtensionNames(), asked);
                yield driver.getAsLong();
            }
            case "vkCreateDevice" -> {
                note(VkDeviceCreateInfo.create(arguments[1]).ppEnabledExtensionNames(), asked);
                yield VK_ERROR_EXTENSION_NOT_PRESENT;
            }
            default -> {
                long result = driver.getAsLong();
                for (int i = 0; arguments[2] != NULL && i < memGetInt(arguments[1]); i++) {
                    long entry = arguments[2] + (long) i * VkExtensionProperties.SIZEOF;
                    if (memASCII(entry).equals(ENUMERATION)) {
                        memPutByte(entry, (byte) 0);
                    }
                }
                yield result;
            }
        });
        assertThatThrownBy(Rig::gpu).hasMessageStartingWith("could not open llvmpipe");
        assertThat(asked).contains(SUBSET, "VK_EXT_debug_utils").doesNotContain(ENUMERATION);
    }

    /** MoltenVK follows a null pointer when it is asked for the extensions of a layer that it lacks. */
    private void missingLayer() {
        List<String> askedAbout = new ArrayList<>();
        intercept("vkEnumerateInstance.*", (function, arguments, driver) -> {
            if (function.equals("vkEnumerateInstanceLayerProperties")) {
                memPutInt(arguments[0], 0);
                return VK_SUCCESS;
            }
            if (arguments[0] != NULL) {
                askedAbout.add(memASCII(arguments[0]));
            }
            return driver.getAsLong();
        });
        assertThatThrownBy(Rig::gpu).hasMessageStartingWith("validation needs the Khronos validation layer");
        assertThat(askedAbout).isEmpty();
    }

    /** Of two devices, the better one is listed and yet cannot be opened. */
    private void hybridLaptop() {
        int[] tries = {0};
        intercept("vkEnumeratePhysicalDevices|vkCreateDevice", (function, arguments, driver) -> {
            if (function.equals("vkCreateDevice")) {
                return tries[0]++ == 0 ? VK_ERROR_INITIALIZATION_FAILED : driver.getAsLong();
            }
            long result = driver.getAsLong();
            int real = memGetInt(arguments[1]);
            if (arguments[2] != NULL) {
                memPutAddress(arguments[2] + (long) real * Long.BYTES, memGetAddress(arguments[2]));
            }
            memPutInt(arguments[1], real + 1);
            return result;
        });
        Rig.gpu().close();
        assertThat(tries[0]).isEqualTo(2);
    }

    /** MoltenVK reads zero where it took no sample, and may give two stamps one value. */
    private void missingTimestamps() {
        long[] stamps = new long[2];
        intercept("vkGetQueryPoolResults", (function, arguments, driver) -> {
            long result = driver.getAsLong();
            memLongBuffer(arguments[5], stamps.length).put(stamps);
            return result;
        });
        List<PassTimes> times = new ArrayList<>();
        try (Gpu gpu = Rig.gpu()) {
            gpu.frames().onTimes(times::add);
            for (long start : List.of(0L, 5000L)) {
                stamps[0] = start;
                stamps[1] = 5000;
                gpu.run(cmd -> cmd.pass("nothing", () -> {}));
            }
        }
        assertThat(times).containsExactly(PassTimes.NONE, PassTimes.NONE);
    }

    /** A structure that is not cleared holds whatever was on the stack, and a stray function pointer crashes. */
    private void dirtyStack() {
        intercepted = "";
        try (MemoryStack stack = stackPush()) {
            memSet(stack.malloc(1, stack.getPointer()), 0xFF);
        }
        try (Gpu gpu = Rig.gpu()) {
            assertThat(gpu.device().allocatedBytes()).isPositive();
        }
    }

    /** A real GPU hands out what the last program left. All ones are NaN in every floating-point format. */
    private void dirtyMemory() {
        for (String preset : List.of("classic", "showcase")) {
            Scene scene = Rig.with(Scene.preset(preset), "water.grid=[64,64]", "view.quality=low");
            intercepted = "";
            Pixels clean = Rig.picture(scene, 0.1, 48, 32);
            intercept("vkAllocateMemory", (function, arguments, driver) -> {
                long result = driver.getAsLong();
                fillWithOnes(
                        arguments[0],
                        memGetLong(arguments[3]),
                        VkMemoryAllocateInfo.create(arguments[1]).allocationSize());
                return result;
            });
            assertThat(Rig.picture(scene, 0.1, 48, 32).rgba()).as(preset).isEqualTo(clean.rgba());
        }
    }

    private void intercept(String functions, VulkanInterceptor.Listener listener) {
        intercepted = functions;
        quirk = listener;
    }

    private static long listAlso(List<String> more, long[] arguments, LongSupplier driver) {
        long result = driver.getAsLong();
        int real = memGetInt(arguments[2]);
        for (int i = 0; arguments[3] != NULL && i < more.size(); i++) {
            long entry = arguments[3] + (long) (real + i) * VkExtensionProperties.SIZEOF;
            memASCII(more.get(i), true, memByteBuffer(entry, VK_MAX_EXTENSION_NAME_SIZE));
        }
        memPutInt(arguments[2], real + more.size());
        return result;
    }

    private static void note(PointerBuffer names, List<String> into) {
        IntStream.range(0, names.remaining()).mapToObj(names::getStringASCII).forEach(into::add);
    }

    /** All of lavapipe's memory can be mapped. */
    private static void fillWithOnes(long device, long memory, long bytes) {
        long lookup = VK.getFunctionProvider().getFunctionAddress("vkGetDeviceProcAddr");
        try (MemoryStack stack = stackPush()) {
            PointerBuffer mapped = stack.callocPointer(1);
            long map = callPPP(device, memAddress(stack.ASCII("vkMapMemory")), lookup);
            callPJJJPI(device, memory, 0L, bytes, 0, mapped.address(), map);
            memSet(mapped.get(0), 0xFF, bytes);
            callPJV(device, memory, callPPP(device, memAddress(stack.ASCII("vkUnmapMemory")), lookup));
        }
    }
}
