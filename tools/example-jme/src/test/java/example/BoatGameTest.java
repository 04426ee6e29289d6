package example;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL11;

/** Needs a display of its own and xdotool: tools/test gives it both. */
class BoatGameTest {
    @Test
    void theUpKeyDrivesTheBoatOverBlueWater() throws Exception {
        var drawn = new CompletableFuture<Void>();
        var pixel = new CompletableFuture<ByteBuffer>();
        BoatGame game = new BoatGame(320, 180) {
            @Override
            public void update() {
                super.update();
                drawn.complete(null);
                if (position.x > 4) {
                    ByteBuffer rgba = BufferUtils.createByteBuffer(4);
                    GL11.glReadPixels(280, 20, 1, 1, GL11.GL_RGBA, GL11.GL_UNSIGNED_BYTE, rgba);
                    pixel.complete(rgba);
                }
            }

            @Override
            public void handleError(String message, Throwable cause) {
                drawn.completeExceptionally(cause);
                pixel.completeExceptionally(cause);
            }
        };
        new Thread(game::start).start();
        drawn.get(2, TimeUnit.MINUTES);
        new ProcessBuilder("xdotool search --name Ripplewing windowfocus keydown Up".split(" ", -1)).start();
        ByteBuffer water = pixel.get(2, TimeUnit.MINUTES);
        new ProcessBuilder("xdotool", "keyup", "Up").start().waitFor();
        game.stop(true);
        assertThat(Byte.toUnsignedInt(water.get(2))).isBetween(Byte.toUnsignedInt(water.get(0)) + 15, 230);
    }
}
