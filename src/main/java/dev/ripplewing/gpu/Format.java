package dev.ripplewing.gpu;

import static org.lwjgl.vulkan.VK10.*;

/** The image formats in use. Vulkan guarantees, for each, every use that its usage names. */
public enum Format {
    R8(VK_FORMAT_R8_UNORM, 1, Usage.COLOR),
    RGBA8(VK_FORMAT_R8G8B8A8_UNORM, 4, Usage.COLOR | VK_IMAGE_USAGE_STORAGE_BIT),
    RGBA8_SRGB(VK_FORMAT_R8G8B8A8_SRGB, 4, Usage.COLOR),
    BGRA8(VK_FORMAT_B8G8R8A8_UNORM, 4, Usage.COLOR),
    BGRA8_SRGB(VK_FORMAT_B8G8R8A8_SRGB, 4, Usage.COLOR),
    RGBA16F(VK_FORMAT_R16G16B16A16_SFLOAT, 8, Usage.COLOR | VK_IMAGE_USAGE_STORAGE_BIT),
    R32F(VK_FORMAT_R32_SFLOAT, 4, Usage.DATA),
    RG32F(VK_FORMAT_R32G32_SFLOAT, 8, Usage.DATA),
    RGBA32F(VK_FORMAT_R32G32B32A32_SFLOAT, 16, Usage.DATA),
    R32UI(VK_FORMAT_R32_UINT, 4, Usage.DATA),
    /** The exception: ask {@link Device#canDrawTo} first. It has no alpha. */
    PACKED_FLOAT(VK_FORMAT_B10G11R11_UFLOAT_PACK32, 4, Usage.COLOR),
    /** Half the traffic of 32 bits, and enough because the camera's near plane follows its distance. */
    DEPTH(VK_FORMAT_D16_UNORM, 2, Usage.DEPTH),

    // These come only from a host program, and are not guaranteed either.
    RGB10_A2(VK_FORMAT_A2B10G10R10_UNORM_PACK32, 4, Usage.COLOR),
    BGR10_A2(VK_FORMAT_A2R10G10B10_UNORM_PACK32, 4, Usage.COLOR),
    DEPTH24(VK_FORMAT_X8_D24_UNORM_PACK32, 4, Usage.DEPTH),
    DEPTH32(VK_FORMAT_D32_SFLOAT, 4, Usage.DEPTH),
    DEPTH24_STENCIL(VK_FORMAT_D24_UNORM_S8_UINT, 4, Usage.DEPTH),
    DEPTH32_STENCIL(VK_FORMAT_D32_SFLOAT_S8_UINT, 8, Usage.DEPTH);

    private static final class Usage {
        static final int READ_AND_COPY =
                VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
        static final int COLOR = READ_AND_COPY | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
        static final int DATA = READ_AND_COPY | VK_IMAGE_USAGE_STORAGE_BIT;
        static final int DEPTH = VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT;
    }

    public final int vk;
    public final int texelBytes;
    private final int usage;

    Format(int vk, int texelBytes, int usage) {
        this.vk = vk;
        this.texelBytes = texelBytes;
        this.usage = usage;
    }

    /** Whether the hardware encodes sRGB when it writes. */
    public boolean srgb() {
        return this == RGBA8_SRGB || this == BGRA8_SRGB;
    }

    /** Whether shaders read and write linear light. A picture in any other format holds sRGB that they encode. */
    public boolean linear() {
        return srgb() || this == RGBA16F || this == PACKED_FLOAT;
    }

    public boolean stencil() {
        return this == DEPTH24_STENCIL || this == DEPTH32_STENCIL;
    }

    int usage(int samples) {
        return samples > 1 ? usage & ~VK_IMAGE_USAGE_STORAGE_BIT : usage;
    }

    int aspect() {
        if (usage != Usage.DEPTH) {
            return VK_IMAGE_ASPECT_COLOR_BIT;
        }
        return stencil() ? VK_IMAGE_ASPECT_DEPTH_BIT | VK_IMAGE_ASPECT_STENCIL_BIT : VK_IMAGE_ASPECT_DEPTH_BIT;
    }
}
