package dev.ripplewing.cli;

import static java.util.Objects.requireNonNullElse;

import dev.ripplewing.Headless;
import dev.ripplewing.media.ClipFormat;
import dev.ripplewing.media.Heights;
import dev.ripplewing.media.NumberedFiles;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "render",
        description = "Saves one frame, a sequence or a clip, or their height fields. Needs no display.")
final class RenderCommand extends Printing {
    private static final double DEFAULT_FPS = 30;

    @Mixin
    SceneOptions options = new SceneOptions();

    @Option(names = "--time", paramLabel = "T", description = "Seconds from the start. Default: 0.")
    @Nullable
    Double time;

    @Option(names = "--frames", paramLabel = "A..B", description = "Frames A to B inclusive, in place of --time.")
    @Nullable
    String frames;

    @Option(names = "--fps", paramLabel = "N", description = "Frame i of --frames is at time i / N. Default: 30.")
    @Nullable
    Double fps;

    @Option(
            names = "--out",
            paramLabel = "F.png",
            description = "Where to save the picture. With --frames: DIR/%%04d.png, or an .mp4, .gif or .webp clip, "
                    + "which needs ffmpeg. Without --size, a [picture] keeps its own size.")
    @Nullable
    Path out;

    @Option(
            names = "--height-out",
            paramLabel = "F.npy",
            description = "Where to save the heights: NumPy float32, shape (H, W). With --frames: DIR/%%04d.npy.")
    @Nullable
    Path heightOut;

    @Override
    public void run() {
        Scene scene = options.scene();
        Size size = options.sizeFor(scene);
        if (out == null && heightOut == null) {
            throw new BadInputException("nothing to write. Give --out F.png, --height-out F.npy or both");
        }
        if (frames == null) {
            if (fps != null || (out != null && ClipFormat.of(out).isPresent())) {
                throw new BadInputException(
                        (fps != null ? "--fps" : "--out " + out) + " needs a range, such as --frames 0..119");
            }
            still(scene, size, requireNonNullElse(time, 0.0));
        } else if (time == null) {
            sequence(scene, size, FrameRange.parse(frames, requireNonNullElse(fps, DEFAULT_FPS)));
        } else {
            throw new BadInputException("give --time for one frame or --frames for several, not both");
        }
    }

    private void sequence(Scene scene, Size size, FrameRange range) {
        ClipFormat format = out == null ? null : ClipFormat.of(out).orElse(null);
        NumberedFiles pictures = out == null || format != null
                ? null
                : new NumberedFiles(named("--out", out, ".png", ".mp4", ".gif", ".webp"));
        try (Export export = new Export(range, size)) {
            if (heightOut != null) {
                export.heightsTo(new NumberedFiles(named("--height-out", heightOut, ".npy")));
            }
            if (pictures != null) {
                export.picturesTo(pictures);
            } else if (out != null && format != null) {
                export.clipTo(out, format);
            }
            export.run(() -> Headless.open(scene, options.device, options.validate), err());
        }
        Stream.of(out, heightOut).filter(Objects::nonNull).forEach(file -> out().println(
                        "Wrote frames " + frames + " to " + file.toAbsolutePath()));
    }

    private void still(Scene scene, Size size, double seconds) {
        if (!(seconds >= 0 && seconds <= FrameRange.LATEST_SECONDS)) {
            throw new BadInputException(
                    "--time must be from 0 to " + FrameRange.LATEST_SECONDS + " seconds, not " + seconds);
        }
        if (out != null) {
            OutputFiles.checkWritable(named("--out", out, ".png"));
        }
        if (heightOut != null) {
            OutputFiles.checkWritable(named("--height-out", heightOut, ".npy"));
        }

        // Nothing is written until the renderer has closed: validation may yet fail the run.
        Pixels picture;
        Heights heights;
        try (Headless renderer = Headless.open(scene, options.device, options.validate)) {
            renderer.advanceTo(seconds);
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

    private static Path named(String flag, Path file, String... extensions) {
        if (Stream.of(extensions).noneMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith)) {
            throw new BadInputException(flag + " " + file + ": the name must end in " + String.join(" or ", extensions)
                    + ", the format that is written");
        }
        return file;
    }
}
