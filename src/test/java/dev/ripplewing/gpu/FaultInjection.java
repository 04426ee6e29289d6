package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import dev.ripplewing.DeviceException;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.testing.VulkanInterceptor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Draws a scene again and again under validation, failing another Vulkan call each time. Each run must end in the
 * right picture or a clear error, with every object destroyed.
 */
final class FaultInjection implements VulkanInterceptor.Listener {
    private static final String WAITS = "vk(WaitForFences|DeviceWaitIdle|GetQueryPoolResults)";
    private static final String LOSABLE = WAITS + "|vkQueueSubmit2";
    private static final String FALLIBLE = LOSABLE + "|vk(Create|Allocate|Bind|Reset)\\w+|vk(Begin|End)CommandBuffer"
            + "|vkMapMemory|vkEnumerate(PhysicalDevices|\\w+ExtensionProperties)";
    private static final Pattern LIFE =
            Pattern.compile("vk(Create|Destroy|Allocate(?=Memory)|Free(?=Memory))(?:Compute|Graphics)?(\\w+?)s?");

    private final Scene scene;
    private final Map<String, Integer> alive = new HashMap<>();
    private final List<String> calls = new ArrayList<>();
    private int failFrom = Integer.MAX_VALUE;
    private String failing = "";
    private int error;

    private FaultInjection(Scene scene) {
        this.scene = scene;
    }

    /** Takes {@code every} or {@code sample}, a preset, and settings. The sample is each function's last call. */
    public static void main(String[] args) {
        FaultInjection faults = new FaultInjection(Rig.with(
                Scene.preset(args[1]), List.of(args).subList(2, args.length).toArray(String[]::new)));
        VulkanInterceptor.install(FALLIBLE + "|vk(Destroy|Free)\\w+", faults);
        Pixels right = faults.draw();
        List<String> all = List.copyOf(faults.calls);
        assertThat(all).contains("vkCreateInstance", "vkAllocateMemory", "vkCreateGraphicsPipelines", "vkQueueSubmit2");
        int[] chosen = IntStream.range(0, all.size())
                .filter(n -> args[0].equals("every") || all.lastIndexOf(all.get(n)) == n)
                .toArray();
        int refused = 0;
        for (int n : chosen) {
            refused += faults.fail(n, all.get(n), VK_ERROR_OUT_OF_HOST_MEMORY, "out of memory", right);
            if (all.get(n).matches(LOSABLE)) {
                refused += faults.fail(n, LOSABLE, VK_ERROR_DEVICE_LOST, "the GPU was reset", right);
            }
        }
        assertThat(refused).isGreaterThan(chosen.length * 3 / 4);
        System.out.println("Failed " + chosen.length + " of " + all.size() + " calls: " + refused + " clear errors.");
    }

    /** From call {@code n} on, the functions that match keep failing. Returns 1 if that ended the run. */
    private int fail(int n, String functions, int result, String message, Pixels right) {
        failFrom = n;
        failing = functions;
        error = result;
        String when = "call " + n + ", " + functions;
        int ended = 0;
        try {
            assertThat(draw().rgba()).as(when).isEqualTo(right.rgba());
        } catch (GpuException | DeviceException e) {
            assertThat(e).as(when).hasMessageContaining(message).hasNoSuppressedExceptions();
            ended = 1;
        }
        assertThat(alive).as("left after " + when).isEmpty();
        return ended;
    }

    private Pixels draw() {
        calls.clear();
        return Rig.picture(scene, 0.02, 16, 16);
    }

    @Override
    public long call(String function, long[] arguments, LongSupplier driver) {
        if (function.matches(FALLIBLE)) {
            calls.add(function);
            if (calls.size() > failFrom && function.matches(failing)) {
                // A wait still happens, as a device that is really lost has stopped working too.
                return function.matches(WAITS) ? Math.min((int) driver.getAsLong(), error) : error;
            }
        }
        long result = driver.getAsLong();
        Matcher life = LIFE.matcher(function);
        if (life.matches()) {
            boolean ends = life.group(1).matches("Destroy|Free");
            if (ends || (int) result == VK_SUCCESS) {
                alive.merge(life.group(2), ends ? -1 : 1, (was, more) -> was + more == 0 ? null : was + more);
            }
        }
        return result;
    }
}
