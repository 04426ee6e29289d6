package example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.ripplewing.Effect;
import dev.ripplewing.scene.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs under validation: closing {@link Vulkan} throws on any message. */
class GameTest {
    private static final Scene NOTHING = Scene.defaults()
            .with("water.enabled=false")
            .with("water.grid=[160,160]")
            .with("distortion.enabled=false")
            .with("butterflies.enabled=false");

    @Test
    void theBallLiesStillUntilTheWavesReachIt() {
        try (Vulkan vulkan = new Vulkan(true)) {
            Game game = new Game(vulkan, new Screen(vulkan, 64, 36));
            double early = 0;
            double late = 0;
            for (int frame = 0; frame <= 22; frame++) {
                game.play(frame / 10.0);
                // The drop lands at 0.8 s. Until then the ball has only its own settling to do.
                double moved = Math.hypot(game.ballPosition.x - 0.2, game.ballPosition.z + 0.05);
                early = frame <= 8 ? Math.max(early, moved) : early;
                late = Math.max(late, moved);
            }
            assertThat(late).isBetween(3e-6, 0.02);
            assertThat(early).isLessThan(late / 3);
        }
    }

    @Test
    void eachEffectShowsInThePicture() {
        try (Vulkan vulkan = new Vulkan(true)) {
            Screen screen = new Screen(vulkan, 160, 90);
            Game game = new Game(vulkan, screen);
            game.play(1);
            byte[] before = picture(game, screen);
            assertThat(picture(game, screen)).isEqualTo(before);
            for (Effect effect : List.of(game.shockwaves, game.flock, game.pond)) {
                effect.change(NOTHING);
                byte[] after = picture(game, screen);
                assertThat(after).as("without %s", effect).isNotEqualTo(before);
                before = after;
            }
        }
    }

    @Test
    void theLibraryBringsNoWindowCommandLineOrInterface() {
        for (String name : List.of("org.lwjgl.glfw.GLFW", "picocli.CommandLine", "org.lwjgl.nuklear.Nuklear")) {
            assertThatExceptionOfType(ClassNotFoundException.class).isThrownBy(() -> Class.forName(name));
        }
    }

    private static byte[] picture(Game game, Screen screen) {
        for (int frame = 0; frame <= Screen.FRAMES_IN_FLIGHT; frame++) {
            game.play(2); // until the ball has its height
        }
        return screen.read().rgba();
    }
}
