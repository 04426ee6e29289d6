package dev.ripplewing.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.VK10.*;

import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.GpuException;
import dev.ripplewing.scene.Size;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SwapchainPlanTest {
    private static final Size WINDOW = new Size(800, 600);

    private Size current = WINDOW;
    private int minImages = 2;
    private int maxImages = 8;
    private int alphas = VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR | VK_COMPOSITE_ALPHA_INHERIT_BIT_KHR;
    private List<Integer> formats = List.of(VK_FORMAT_B8G8R8A8_SRGB, VK_FORMAT_B8G8R8A8_UNORM);
    private List<Integer> modes = List.of(VK_PRESENT_MODE_FIFO_KHR);

    /** Mesa on Wayland and on X11, MoltenVK, NVIDIA, and a driver that allows only two. */
    @ParameterizedTest
    @CsvSource({"4, 0, 4", "3, 0, 3", "2, 3, 3", "2, 8, 3", "3, 8, 3", "2, 2, 2"})
    void theImageCountIsWithinTheSurfacesLimits(int least, int most, int expected) {
        minImages = least;
        maxImages = most;
        assertThat(plan().images()).isEqualTo(expected);
    }

    @Test
    void theSurfacesSizeWinsWhereItHasOne() {
        assertThat(choose(new Size(810, 590), PresentMode.FIFO).orElseThrow().size())
                .isEqualTo(WINDOW);
    }

    @Test
    void onWaylandTheFramebuffersSizeIsClamped() {
        current = new Size(-1, -1);
        assertThat(plan().size()).isEqualTo(WINDOW);
        assertThat(choose(new Size(20000, 7), PresentMode.FIFO).orElseThrow().size())
                .isEqualTo(new Size(16384, 7));
        assertThat(choose(new Size(120, 0), PresentMode.FIFO)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "120, 0", "0, 120"})
    void noAreaMeansNoSwapchainWhicheverSaysSo(int width, int height) {
        assertThat(choose(new Size(width, height), PresentMode.FIFO)).isEmpty();
        current = new Size(width, height);
        assertThat(choose(WINDOW, PresentMode.FIFO)).isEmpty();
    }

    @Test
    void theFormatIsMatchedAndNotJustTheFirst() {
        assertThat(plan().format()).isEqualTo(Format.BGRA8);
        formats = List.of(VK_FORMAT_A2B10G10R10_UNORM_PACK32, VK_FORMAT_R8G8B8A8_SRGB);
        assertThat(plan().format()).isEqualTo(Format.RGBA8_SRGB);
        formats = List.of(VK_FORMAT_A2R10G10B10_UNORM_PACK32);
        assertThat(plan().format()).isEqualTo(Format.BGR10_A2);
        formats = List.of(VK_FORMAT_R5G6B5_UNORM_PACK16);
        assertThatThrownBy(this::plan).isInstanceOf(GpuException.class).hasMessageContaining("24-bit");
    }

    @Test
    void compositeAlphaIsOpaqueWhereItCanBe() {
        assertThat(plan().compositeAlpha()).isEqualTo(VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR);
        alphas = VK_COMPOSITE_ALPHA_INHERIT_BIT_KHR;
        assertThat(plan().compositeAlpha()).isEqualTo(VK_COMPOSITE_ALPHA_INHERIT_BIT_KHR);
    }

    @Test
    void aMissingPresentModeGivesWayToTheNearestOnOffer() {
        assertThat(modeFor(PresentMode.MAILBOX)).isEqualTo(PresentMode.FIFO);
        modes = List.of(VK_PRESENT_MODE_FIFO_KHR, VK_PRESENT_MODE_IMMEDIATE_KHR);
        assertThat(modeFor(PresentMode.MAILBOX)).isEqualTo(PresentMode.IMMEDIATE);
        assertThat(modeFor(PresentMode.RELAXED)).isEqualTo(PresentMode.FIFO);
        modes = List.of(VK_PRESENT_MODE_FIFO_KHR, VK_PRESENT_MODE_MAILBOX_KHR);
        assertThat(modeFor(PresentMode.IMMEDIATE)).isEqualTo(PresentMode.MAILBOX);
        modes = List.of(
                VK_PRESENT_MODE_IMMEDIATE_KHR,
                VK_PRESENT_MODE_MAILBOX_KHR,
                VK_PRESENT_MODE_FIFO_KHR,
                VK_PRESENT_MODE_FIFO_RELAXED_KHR);
        assertThat(PresentMode.values()).allMatch(mode -> modeFor(mode) == mode);
    }

    private PresentMode modeFor(PresentMode wanted) {
        return choose(WINDOW, wanted).orElseThrow().presentMode();
    }

    private SwapchainPlan plan() {
        return choose(WINDOW, PresentMode.FIFO).orElseThrow();
    }

    private Optional<SwapchainPlan> choose(Size framebuffer, PresentMode mode) {
        var facts = new SurfaceFacts(
                current,
                new Size(1, 1),
                new Size(16384, 16384),
                minImages,
                maxImages,
                VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR,
                alphas,
                formats,
                modes);
        return SwapchainPlan.choose(facts, framebuffer, mode);
    }
}
