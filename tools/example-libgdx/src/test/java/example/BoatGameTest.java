package example;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Needs a display of its own and xdotool: tools/test gives it both. */
class BoatGameTest {
    private int frames;
    private Color astern;
    private float gridX;

    @Test
    @Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theUpKeyDrivesTheBoatAndTheWaterFollows() {
        BoatGame.run(320, 180, game -> {
            if (++frames == 5) {
                xdotool("xdotool search --name Ripplewing windowfocus keydown Up");
            }
            if (game.position.x > 6 && astern == null) {
                astern = new Color(Pixmap.createFromFrameBuffer(300, 60, 1, 1).getPixel(0, 0));
                gridX = game.sea.water.grid().x();
                xdotool("xdotool keyup Up");
                Gdx.app.exit();
            }
        });
        assertThat(gridX).isBetween(2f, 7f);
        assertThat(astern.b).as("blue water, darker than the sky").isBetween(1.3f * astern.r, 0.9f);
    }

    private static void xdotool(String line) {
        try {
            new ProcessBuilder(line.split(" ", -1)).start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
