package example;

import dev.ripplewing.media.OutputFiles;
import java.nio.file.Path;
import java.util.List;

/** Plays the game for two seconds, and saves its last frame. {@code --validate} turns on Khronos validation. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        try (Vulkan vulkan = new Vulkan(List.of(args).contains("--validate"))) {
            Screen screen = new Screen(vulkan, 960, 540);
            Game game = new Game(vulkan, screen);
            for (int frame = 0; frame <= 60; frame++) {
                game.play(frame / 30.0);
            }
            Path file = Path.of("pool.png").toAbsolutePath();
            OutputFiles.writePng(file, screen.read());
            System.out.println("Wrote " + file);
        }
    }
}
