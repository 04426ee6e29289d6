package dev.ripplewing.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK10.*;

import java.util.EnumMap;
import java.util.Map;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** A 2D image with its views. Bound as it is, a shader fetches its texels or stores to its top level. */
public final class Image extends Tracked implements Binding {
    public record Spec(Format format, int width, int height, int levels, int samples) {
        public static Spec of(Format format, int width, int height) {
            return new Spec(format, width, height, 1, 1);
        }

        public Spec mipmapped() {
            return withLevels(Integer.SIZE);
        }

        /** As many mip levels as fit, up to {@code most}. */
        public Spec withLevels(int most) {
            int all = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height));
            return new Spec(format, width, height, Math.min(most, all), samples);
        }

        public Spec withSamples(int count) {
            return new Spec(format, width, height, levels, count);
        }
    }

    private final Spec spec;
    private final long handle;
    private final long view;
    private final Binding.View[] levels;
    private final Map<Filter, Binding> sampled = new EnumMap<>(Filter.class);
    private final int foreignLayout;

    public Image(Owner owner, Device device, Spec spec) {
        this(owner, device, spec, allocate(owner, device, spec));
    }

    /** Wraps an image that belongs to someone else, such as a swapchain. */
    public Image(Owner owner, Device device, Spec spec, long handle) {
        this.spec = spec;
        this.handle = handle;
        foreignLayout = Use.FOREIGN.layout;
        view = createView(owner, device.handle(), 0, spec.levels());
        levels = new Binding.View[spec.levels()];
        for (int level = 0; level < spec.levels(); level++) {
            long one = spec.levels() == 1 ? view : createView(owner, device.handle(), level, 1);
            levels[level] = new Binding.View(one, Filter.BILINEAR);
        }
    }

    /** Borrows a host program's image and view. It is in {@code layout}, and {@link Use#FOREIGN} returns it there. */
    public Image(Spec spec, long handle, long view, int layout) {
        this.spec = spec;
        this.handle = handle;
        this.view = view;
        levels = new Binding.View[] {new Binding.View(view, Filter.BILINEAR)};
        foreignLayout = layout;
        assume(Use.FOREIGN);
    }

    public Spec spec() {
        return spec;
    }

    public Format format() {
        return spec.format();
    }

    public int width() {
        return spec.width();
    }

    public int height() {
        return spec.height();
    }

    public int width(int level) {
        return Math.max(1, spec.width() >> level);
    }

    public int height(int level) {
        return Math.max(1, spec.height() >> level);
    }

    public Binding sampled(Filter filter) {
        Binding binding = sampled.get(filter);
        if (binding == null) {
            binding = new Binding.View(view, filter);
            sampled.put(filter, binding);
        }
        return binding;
    }

    /** One mip level, to store to or to sample bilinearly. */
    public Binding level(int level) {
        return levels[level];
    }

    public long handle() {
        return handle;
    }

    /** Of all levels. */
    public long view() {
        return view;
    }

    public int layoutFor(Use use) {
        return use == Use.FOREIGN ? foreignLayout : use.layout;
    }

    long topView() {
        return levels[0].view();
    }

    private static long allocate(Owner owner, Device device, Spec spec) {
        int limit = device.facts().limits().imageSide();
        if (spec.width() > limit || spec.height() > limit) {
            throw new GpuException("an image of " + spec.width() + "x" + spec.height() + " is needed, and "
                    + device.facts().name() + " allows " + limit + " a side. Use a smaller water.grid or --size");
        }
        try (MemoryStack stack = stackPush()) {
            var info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(spec.format().vk)
                    .extent(it -> it.set(spec.width(), spec.height(), 1))
                    .mipLevels(spec.levels())
                    .arrayLayers(1)
                    .samples(spec.samples())
                    .usage(spec.format().usage(spec.samples()));
            var placement = VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE);
            PointerBuffer created = stack.mallocPointer(1);
            long image = Handles.create(
                    "an image of " + spec.width() + "x" + spec.height(),
                    out -> vmaCreateImage(device.allocator(), info, placement, out, created, null));
            long allocation = created.get(0);
            return owner.own(image, it -> vmaDestroyImage(device.allocator(), it, allocation));
        }
    }

    private long createView(Owner owner, VkDevice device, int firstLevel, int count) {
        try (MemoryStack stack = stackPush()) {
            var info = VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(handle)
                    .viewType(VK_IMAGE_VIEW_TYPE_2D)
                    .format(spec.format().vk)
                    .subresourceRange(it -> it.set(spec.format().aspect(), firstLevel, count, 0, 1));
            return owner.own(
                    Handles.create("an image view", out -> vkCreateImageView(device, info, null, out)),
                    it -> vkDestroyImageView(device, it, null));
        }
    }
}
