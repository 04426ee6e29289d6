package dev.ripplewing;

import static org.lwjgl.vulkan.VK10.*;

/**
 * Describes a 2D image that passes between you and an effect. It owns nothing, and never changes.
 *
 * <p>An effect finds your image in the {@link #layout} that you name, and leaves it there. It records the barriers on
 * both sides, against all earlier and later commands, so you need none. It uses level 0 of layer 0.
 */
public final class VulkanImage {
    private final long image;
    private final long view;
    private final int format;
    private final int width;
    private final int height;
    private final int layout;
    private final int samples;
    private final boolean reversedDepth;

    private VulkanImage(
            long image, long view, int format, int width, int height, int layout, int samples, boolean reversedDepth) {
        this.image = image;
        this.view = view;
        this.format = format;
        this.width = width;
        this.height = height;
        this.layout = layout;
        this.samples = samples;
        this.reversedDepth = reversedDepth;
    }

    /**
     * An image with one sample a pixel.
     *
     * @param image a {@code VkImage}
     * @param view a {@code VkImageView} of it
     * @param format the {@code VkFormat} of both
     * @param layout the {@code VkImageLayout} that it is in when an effect gets it
     */
    public static VulkanImage of(long image, long view, int format, int width, int height, int layout) {
        if (image == VK_NULL_HANDLE || view == VK_NULL_HANDLE) {
            throw new IllegalArgumentException(
                    (image == VK_NULL_HANDLE ? "the image" : "the view") + " is VK_NULL_HANDLE");
        }
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException(
                    "an image cannot be " + width + "x" + height + ". Skip the frame while the window has no size");
        }
        return new VulkanImage(image, view, format, width, height, layout, 1, false);
    }

    /** The same image, with a {@code VkSampleCountFlagBits}. */
    public VulkanImage withSamples(int count) {
        if (Integer.bitCount(count) != 1 || count < 1 || count > VK_SAMPLE_COUNT_64_BIT) {
            throw new IllegalArgumentException("samples must be a power of two from 1 to 64, not " + count);
        }
        return new VulkanImage(image, view, format, width, height, layout, count, reversedDepth);
    }

    /** The same depth image, in which 1 is near and 0 is far. */
    public VulkanImage withReversedDepth() {
        return new VulkanImage(image, view, format, width, height, layout, samples, true);
    }

    /** The {@code VkImage}. */
    public long image() {
        return image;
    }

    /** The {@code VkImageView}. */
    public long view() {
        return view;
    }

    /** The {@code VkFormat}. */
    public int format() {
        return format;
    }

    /** In pixels. */
    public int width() {
        return width;
    }

    /** In pixels. */
    public int height() {
        return height;
    }

    /** The {@code VkImageLayout}, before an effect uses the image and after. */
    public int layout() {
        return layout;
    }

    /** In each pixel. */
    public int samples() {
        return samples;
    }

    /** Whether the nearer of two depths is the greater. */
    public boolean reversedDepth() {
        return reversedDepth;
    }
}
