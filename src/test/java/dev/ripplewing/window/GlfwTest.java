package dev.ripplewing.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;

import dev.ripplewing.scene.Size;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GlfwTest {
    @Test
    void fullscreenGivesWayToAltTabOnWindowsAndMacOs() {
        assertThat(IntStream.of(GLFW_PLATFORM_WIN32, GLFW_PLATFORM_COCOA, GLFW_PLATFORM_X11, GLFW_PLATFORM_WAYLAND)
                        .filter(Glfw::fullscreenIsTopmost))
                .containsExactly(GLFW_PLATFORM_WIN32, GLFW_PLATFORM_COCOA);
    }

    @Test
    void aNewWindowFitsAWaylandScreenAtScaleTwo() {
        Size screen = Glfw.workAreaInWindowUnits(GLFW_PLATFORM_WAYLAND, new Size(1920, 1080), 2);
        var hidden = new Metrics(new Size(640, 360), new Size(640, 360), 1);
        assertThat(hidden.windowForPoints(new Size(1280, 720), screen)).isEqualTo(new Size(864, 486));
    }

    @Test
    void elsewhereTheWorkAreaIsAlreadyInWindowUnits() {
        Size reported = new Size(1920, 1080);
        assertThat(Glfw.workAreaInWindowUnits(GLFW_PLATFORM_X11, reported, 2)).isEqualTo(reported);
    }
}
