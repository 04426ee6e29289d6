package dev.ripplewing.gpu;

import static dev.ripplewing.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK13.*;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToLongBiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkPhysicalDevice;

/** A whole Vulkan set-up: instance, device and queue. Effects see only its {@link Device}, and never submit. */
public final class Gpu implements Resource {
    /** {@code device} is an index or a part of a name, or null for the best device. */
    public record Options(@Nullable String device, boolean validate) {}

    private final Owner owner;
    private final @Nullable Validation validation;
    private final long surface;
    private final Device device;
    private final FrameRing frames;

    private Gpu(
            Owner owner, Options options, List<String> extensions, ToLongBiFunction<Owner, VkInstance> makeSurface) {
        this.owner = owner;
        validation = options.validate() ? new Validation() : null;
        Instance instance = new Instance(owner, extensions, validation);
        surface = makeSurface.applyAsLong(owner, instance.handle());
        device = openBest(instance.physicalDevices(), options.device());
        frames = new FrameRing(owner, device);
    }

    public static Gpu headless(Options options) {
        return windowed(options, List.of(), (owner, instance) -> VK_NULL_HANDLE);
    }

    public static Gpu windowed(
            Options options, List<String> extensions, ToLongBiFunction<Owner, VkInstance> makeSurface) {
        return Owner.guard(owner -> new Gpu(owner, options, extensions, makeSurface));
    }

    public Device device() {
        return device;
    }

    public long surface() {
        return surface;
    }

    public FrameRing frames() {
        return frames;
    }

    /** Closed with the GPU, after it has finished its work and before the device goes. */
    public Owner owner() {
        return owner;
    }

    /** Records, submits and waits. If {@code work} throws, what it had recorded still runs: see {@link FrameRing}. */
    public void run(Consumer<Commands> work) {
        frames.record(cmd -> {
            work.accept(cmd);
            return cmd;
        });
        frames.finish();
    }

    /** Like {@link #run}, for work that returns a way to read its result. The owner lasts until that is done. */
    public <T> T fetch(BiFunction<Owner, Commands, Supplier<T>> work) {
        try (Owner scratch = new Owner()) {
            Supplier<T> result = frames.record(cmd -> work.apply(scratch, cmd));
            frames.finish();
            return result.get();
        }
    }

    /** What validation has reported since the last call. It no longer fails {@link #close}. */
    public List<String> drainValidation() {
        return validation == null ? List.of() : validation.drain();
    }

    /** Destroys everything, then throws if validation saw a problem or a leak. */
    @Override
    public void close() {
        frames.abandon();
        owner.close();
        if (validation != null) {
            validation.throwIfAny();
        }
    }

    private Device openBest(List<VkPhysicalDevice> candidates, @Nullable String wanted) {
        List<DeviceFacts> facts =
                candidates.stream().map(it -> DeviceSurvey.of(it, surface)).toList();
        Iterator<Integer> ranked = DeviceChoice.rank(facts, wanted).iterator();
        while (true) {
            int index = ranked.next();
            try {
                VkDevice handle = createDevice(candidates.get(index), facts.get(index));
                return new Device(owner, handle, facts.get(index), PipelineCache.open(owner, handle));
            } catch (GpuException e) {
                if (!ranked.hasNext()) {
                    throw e;
                }
            }
        }
    }

    private VkDevice createDevice(VkPhysicalDevice physical, DeviceFacts facts) {
        List<String> extensions = new ArrayList<>();
        if (surface != VK_NULL_HANDLE) {
            extensions.add(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
        }
        Stream.of(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME, ExportedBuffer.EXTENSION)
                .filter(DeviceSurvey.extensions(physical)::contains)
                .forEach(extensions::add);
        try (MemoryStack stack = stackPush()) {
            var queues = VkDeviceQueueCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .queueFamilyIndex(facts.queueFamily())
                    .pQueuePriorities(stack.floats(1));
            var info = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pQueueCreateInfos(queues)
                    .ppEnabledExtensionNames(Names.pointers(extensions, stack));
            new DeviceRequest(info).add(facts, stack);
            PointerBuffer created = stack.mallocPointer(1);
            check(vkCreateDevice(physical, info, null, created), "open " + facts.name());
            VkDevice handle = new VkDevice(created.get(0), physical, info, VK_API_VERSION_1_3);
            owner.onClose(() -> vkDestroyDevice(handle, null));
            return handle;
        }
    }
}
