package dev.ripplewing.gpu;

import static org.lwjgl.vulkan.VK10.*;

/** The image formats in use. Vulkan guarantees, for each, every use that {@link #usage} names. */
public enum Format {
    R8(VK_FORMAT_R8_UNORM, 1, Usage.COLOR),
    RGBA8(VK_FORMAT_R8G8B8A8_UNORM, 4, Usage.COLOR | VK_IMAGE_USAGE_STORAGE_BIT),
    RGBA8_SRGB(VK_FORMAT_R8G8B8A8_SRGB, 4, Usage.COLOR),
    BGRA8(VK_FORMAT_B8G8R8A8_UNORM, 4, Usage.COLOR),
    BGRA8_SRGB(VK_FORMAT_B8G8R8A8_SRGB, 4, Usage.COLOR),
    RGBA16F(VK_FORMAT_R16G16B16A16_SFLOAT, 8, Usage.COLOR | VK_IMAGE_USAGE_STORAGE_BIT),
    R32F(VK_FORMAT_R32_SFLOAT, 4, Usage.DATA),
    RGBA32F(VK_FORMAT_R32G32B32A32_SFLOAT, 16, Usage.DATA),
    R32UI(VK_FORMAT_R32_UINT, 4, Usage.DATA),
    /** The exception: ask {@link Device#canDrawTo} first. It has no alpha. */
    PACKED_FLOAT(VK_FORMAT_B10G11R11_UFLOAT_PACK32, 4, Usage.COLOR),
    /** Half the traffic of 32 bits, and enough because the camera's near plane follows its distance. */
    DEPTH(VK_FORMAT_D16_UNORM, 2, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT);

    private static final class Usage {
        static final int READ_AND_COPY =
                VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
        static final int COLOR = READ_AND_COPY | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
        static final int DATA = READ_AND_COPY | VK_IMAGE_USAGE_STORAGE_BIT;
    }

    public final int vk;
    public final int texelBytes;
    final int usage;

    Format(int vk, int texelBytes, int usage) {
        this.vk = vk;
        this.texelBytes = texelBytes;
        this.usage = usage;
    }

    /** Whether the hardware encodes sRGB when it writes. */
    public boolean srgb() {
        return this == RGBA8_SRGB || this == BGRA8_SRGB;
    }

    int aspect() {
        return this == DEPTH ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    }
}
