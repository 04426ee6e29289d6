package dev.ripplewing.cli;

import dev.ripplewing.Headless;
import dev.ripplewing.media.Heights;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "render", description = "Draws the frame at one time, or saves its height field. Needs no display.")
final class RenderCommand extends Printing {
    private static final double LATEST_SECONDS = 1e6;

    @Mixin
    SceneOptions options = new SceneOptions();

    @Option(names = "--time", paramLabel = "T", description = "Seconds from the start. Default: 0.")
    double time;

    @Option(
            names = "--out",
            paramLabel = "F.png",
            description = "Where to save the picture. Without --size, a [picture] keeps its own size.")
    @Nullable
    Path out;

    @Option(
            names = "--height-out",
            paramLabel = "F.npy",
            description = "Where to save the heights: NumPy float32, shape (H, W).")
    @Nullable
    Path heightOut;

    @Override
    public void run() {
        Scene scene = options.scene();
        Size size = options.sizeFor(scene);
        if (!(time >= 0 && time <= LATEST_SECONDS)) {
            throw new BadInputException("--time must be from 0 to " + (long) LATEST_SECONDS + " seconds, not " + time);
        }
        if (out == null && heightOut == null) {
            throw new BadInputException("nothing to write. Give --out F.png, --height-out F.npy or both");
        }
        checkOutput("--out", out, ".png");
        checkOutput("--height-out", heightOut, ".npy");

        // Nothing is written until the renderer has closed: validation may yet fail the run.
        Pixels picture;
        Heights heights;
        try (Headless renderer = Headless.open(scene, options.device, options.validate)) {
            renderer.advanceTo(time);
            picture = out == null ? null : renderer.picture(size.width(), size.height());
            heights = heightOut == null ? null : renderer.heights();
        }
        if (out != null && picture != null) {
            OutputFiles.writePng(out, picture);
            out().println("Wrote " + out.toAbsolutePath());
        }
        if (heightOut != null && heights != null) {
            OutputFiles.writeNpy(heightOut, heights);
            out().println("Wrote " + heightOut.toAbsolutePath());
        }
    }

    private static void checkOutput(String flag, @Nullable Path file, String extension) {
        if (file == null) {
            return;
        }
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(extension)) {
            throw new BadInputException(
                    flag + " " + file + ": the name must end in " + extension + ", the format that is written");
        }
        OutputFiles.checkWritable(file);
    }
}
