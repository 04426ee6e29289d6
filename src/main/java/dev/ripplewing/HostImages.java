package dev.ripplewing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.lwjgl.vulkan.KHRSwapchain.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR;
import static org.lwjgl.vulkan.VK13.*;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Images that pass between a host program and us. A driver would crash on a wrong description, so each is checked. */
final class HostImages {
    private record Role(String name, Map<Format, String> formats, Map<Integer, String> layouts) {}

    private static final Role COLOR = new Role(
            "color",
            Map.of(
                    Format.RGBA8, "R8G8B8A8_UNORM",
                    Format.RGBA8_SRGB, "R8G8B8A8_SRGB",
                    Format.BGRA8, "B8G8R8A8_UNORM",
                    Format.BGRA8_SRGB, "B8G8R8A8_SRGB",
                    Format.RGB10_A2, "A2B10G10R10_UNORM_PACK32",
                    Format.BGR10_A2, "A2R10G10B10_UNORM_PACK32",
                    Format.PACKED_FLOAT, "B10G11R11_UFLOAT_PACK32",
                    Format.RGBA16F, "R16G16B16A16_SFLOAT"),
            Map.of(
                    VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, "COLOR_ATTACHMENT_OPTIMAL",
                    VK_IMAGE_LAYOUT_PRESENT_SRC_KHR, "PRESENT_SRC_KHR"));

    private static final Role DEPTH = new Role(
            "depth",
            Map.of(
                    Format.DEPTH, "D16_UNORM",
                    Format.DEPTH24, "X8_D24_UNORM_PACK32",
                    Format.DEPTH32, "D32_SFLOAT",
                    Format.DEPTH24_STENCIL, "D24_UNORM_S8_UINT",
                    Format.DEPTH32_STENCIL, "D32_SFLOAT_S8_UINT"),
            Map.of(
                    VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL, "DEPTH_STENCIL_ATTACHMENT_OPTIMAL",
                    VK_IMAGE_LAYOUT_DEPTH_STENCIL_READ_ONLY_OPTIMAL, "DEPTH_STENCIL_READ_ONLY_OPTIMAL",
                    VK_IMAGE_LAYOUT_DEPTH_ATTACHMENT_OPTIMAL, "DEPTH_ATTACHMENT_OPTIMAL",
                    VK_IMAGE_LAYOUT_DEPTH_READ_ONLY_OPTIMAL, "DEPTH_READ_ONLY_OPTIMAL"));

    private static final Map<Integer, String> LAYOUTS_OF_BOTH = Map.of(
            VK_IMAGE_LAYOUT_GENERAL, "GENERAL",
            VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL, "ATTACHMENT_OPTIMAL",
            VK_IMAGE_LAYOUT_READ_ONLY_OPTIMAL, "READ_ONLY_OPTIMAL",
            VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL, "SHADER_READ_ONLY_OPTIMAL",
            VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, "TRANSFER_SRC_OPTIMAL",
            VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, "TRANSFER_DST_OPTIMAL");

    private static final List<Integer> LAYOUTS_WITHOUT_STENCIL =
            List.of(VK_IMAGE_LAYOUT_DEPTH_ATTACHMENT_OPTIMAL, VK_IMAGE_LAYOUT_DEPTH_READ_ONLY_OPTIMAL);

    private HostImages() {}

    /** Makes an image of ours ready for the host to sample. */
    static VulkanImage share(Commands cmd, Image image) {
        cmd.barrier(image.as(Use.LENT));
        return VulkanImage.of(
                image.handle(),
                image.view(),
                image.format().vk,
                image.width(),
                image.height(),
                image.layoutFor(Use.LENT));
    }

    static Image wrapColor(Device device, VulkanImage color) {
        return wrap(device, color, COLOR);
    }

    static Target wrapTarget(Device device, VulkanImage color, VulkanImage depth) {
        Target target = new Target(wrap(device, color, COLOR), wrap(device, depth, DEPTH), depth.reversedDepth());
        if (color.width() != depth.width() || color.height() != depth.height() || color.samples() != depth.samples()) {
            throw new IllegalArgumentException(
                    "color is " + shape(color) + " and depth is " + shape(depth) + ". They must match");
        }
        return target;
    }

    private static Image wrap(Device device, VulkanImage image, Role role) {
        Format format = format(requireNonNull(image, role.name()), role);
        if (!role.layouts().containsKey(image.layout()) && !LAYOUTS_OF_BOTH.containsKey(image.layout())) {
            throw refusal(
                    role,
                    "VkImageLayout " + image.layout(),
                    Stream.concat(role.layouts().values().stream(), LAYOUTS_OF_BOTH.values().stream()));
        }
        if (format.stencil() && LAYOUTS_WITHOUT_STENCIL.contains(image.layout())) {
            throw new IllegalArgumentException(
                    "depth has a stencil, so its layout must cover both, as DEPTH_STENCIL_ATTACHMENT_OPTIMAL does");
        }
        if (Math.max(image.width(), image.height()) > device.facts().limits().imageSide()
                || !device.canDrawTo(format, image.samples())) {
            throw new IllegalArgumentException(
                    role.name() + " is " + role.formats().get(format) + ", " + shape(image) + ", which "
                            + device.facts().name() + " cannot draw to");
        }
        var spec = new Image.Spec(format, image.width(), image.height(), 1, image.samples());
        return new Image(spec, image.image(), image.view(), image.layout());
    }

    private static Format format(VulkanImage image, Role role) {
        for (Format format : role.formats().keySet()) {
            if (format.vk == image.format()) {
                return format;
            }
        }
        throw refusal(role, "VkFormat " + image.format(), role.formats().values().stream());
    }

    private static IllegalArgumentException refusal(Role role, String found, Stream<String> allowed) {
        return new IllegalArgumentException(role.name() + " has " + found + ", and must have one of "
                + allowed.sorted().collect(joining(", ")));
    }

    private static String shape(VulkanImage image) {
        return image.width() + "x" + image.height() + " with " + image.samples() + " sample(s)";
    }
}
