package dev.ripplewing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Desktop;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import dev.ripplewing.testing.Rig;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL30;

@GpuTest
class GlWaterTest {
    @Test
    void texturesHoldTheWaterByBothRoutes(@TempDir Path server) {
        try (Desktop desktop = new Desktop(server)) {
            Program.Outcome outcome = desktop.on(
                            Program.javaOn(System.getProperty("java.class.path"), Host.class.getName()))
                    .run();
            assertThat(outcome.status()).as(outcome.err()).isZero();
            assertThat(outcome.out().lines()).last().isEqualTo("READ_BACK");
            System.out.print(outcome.out());
        }
    }

    static final class Host {
        private static final Scene LAKE = Rig.scene(
                        "water.grid=[50,38]",
                        "water.size=[10,7.6]",
                        "water.depth=2",
                        "wind.speed=4",
                        "water.center=[30,0]",
                        "tick_rate=20")
                .plus(new Drop(0, new Vec2(0.4, 0.5), 2, 0.3, Drop.Shape.CRATER));

        private Host() {}

        public static void main(String[] args) {
            assertThat(GLFW.glfwInit()).isTrue();
            GLFW.glfwMakeContextCurrent(GLFW.glfwCreateWindow(8, 8, "", 0, 0));
            GL.createCapabilities();
            for (GlWater.Transfer wanted : GlWater.Transfer.values()) {
                try (GlWater water = GlWater.open(LAKE, null, true, wanted)) {
                    check(water);
                    System.out.println(water.transfer());
                }
            }
            assertThat(GL30.glGetError()).isZero();
            GLFW.glfwTerminate();
        }

        /** The textures are a tick behind, and leave out the shortest of the wind's waves. */
        private static void check(GlWater water) {
            List<WaterSample> samples = new ArrayList<>();
            for (int tick = 1; tick <= 6; tick++) {
                if (tick == 5) {
                    water.sample(List.of(new Vec2(29.1, 0.1)), samples::addAll);
                }
                assertThat(water.advanceTo(tick / 20.0)).isTrue();
                water.awaitGpu();
            }
            int texel = 4 * (19 * 50 + 20);
            float[] heights = read(water, GlWater.Texture.HEIGHTS);
            assertThat(samples.get(0).height()).isLessThan(-0.03).isCloseTo(heights[texel], within(0.02));
            float[] normals = read(water, GlWater.Texture.NORMALS);
            assertThat(normals[texel + 8] / normals[texel + 9]).isCloseTo(-heights[texel + 9], within(0.002f));
            assertThat(read(water, GlWater.Texture.FOAM)[texel + 1]).isEqualTo(2);
            assertThat(water.grid()).isEqualTo(new Vector4f(30, 0, 10, 7.6f));
        }

        private static float[] read(GlWater water, GlWater.Texture which) {
            float[] texels = new float[4 * 50 * 38];
            GL30.glBindTexture(GL30.GL_TEXTURE_2D, water.texture(which));
            GL30.glGetTexImage(GL30.GL_TEXTURE_2D, 0, GL30.GL_RGBA, GL30.GL_FLOAT, texels);
            return texels;
        }
    }
}
