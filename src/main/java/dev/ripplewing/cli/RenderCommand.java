package dev.ripplewing.cli;

import static java.util.Objects.requireNonNullElse;

import dev.ripplewing.Headless;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.media.Clip;
import dev.ripplewing.media.ClipFormat;
import dev.ripplewing.media.ExrFiles;
import dev.ripplewing.media.Flipbook;
import dev.ripplewing.media.NumberedFiles;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Picture;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "render",
        description = "Saves one frame, a sequence or a clip, or their height and normal maps. Needs no display.")
final class RenderCommand extends Subcommand {
    private static final double DEFAULT_FPS = 30;

    /** A phone's photo is larger than most players can decode. */
    private static final int CLIP_SIDE = 1920;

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
            description =
                    "Where to save the picture, as PNG or EXR. With --frames: DIR/%%04d.png, or an .mp4, .mov, .webm, .gif or .webp clip, "
                            + "which needs ffmpeg. Without --size, a [picture] keeps its own size, up to " + CLIP_SIDE
                            + " a side in a clip.")
    @Nullable
    Path out;

    @Option(names = "--loop", description = "Makes the last of the --frames lead into the first with no jump.")
    boolean loop;

    @Mixin
    MapOptions maps = new MapOptions();

    @Option(
            names = "--atlas",
            paramLabel = "COLUMNS",
            description = "Packs the --frames of each output into one flipbook image, row by row from the top left.")
    @Nullable
    Integer columns;

    @Option(
            names = "--probes-out",
            paramLabel = "F.csv",
            description =
                    "Saves each [[probe]]'s height and each [[body]]'s pose, with a row for each tick from the start.")
    @Nullable
    Path probesOut;

    private @Nullable ProbeTable probes;

    @Override
    public void run() {
        Scene scene = options.scene();
        ClipFormat clip = out == null ? null : ClipFormat.of(out).orElse(null);
        Size size = options.sizeFor(scene, clip == null ? Size.MAX_FRAME_SIDE : CLIP_SIDE);
        RenderOutput<Pixels> pictures = out == null ? null : pictures(out, size);
        List<RenderOutput<?>> outputs = new ArrayList<>(maps.outputs(scene, columns != null));
        if (pictures != null) {
            outputs.add(0, pictures);
        }
        probes = probesOut == null ? null : new ProbeTable(probesOut, scene);
        if (outputs.isEmpty() && probes == null) {
            throw new BadInputException(
                    "nothing to write. Give --out F.png, --height-out F.exr, --normal-out F.png or --probes-out F.csv");
        }
        checkTiming(clip != null);
        if (frames == null) {
            still(scene, size, outputs, requireNonNullElse(time, 0.0));
            return;
        }
        FrameRange range = FrameRange.parse(frames, requireNonNullElse(fps, DEFAULT_FPS));
        Clip.Sound sound = out == null ? null : sound(scene, range, clip);
        try (Export export = new Export(range)) {
            for (RenderOutput<?> output : outputs) {
                if (pictures != null && clip != null && output.equals(pictures)) {
                    export.clip(pictures, clip, sound);
                } else if (columns != null) {
                    export.atlas(output, flipbook(output, columns, range));
                } else {
                    export.sequence(output);
                }
            }
            if (probes != null) {
                export.probes(probes);
            }
            checkFiles(export.files(), scene);
            export.run(() -> open(scene, size, range), err());
        }
        outputs.forEach(it ->
                out().println("Wrote frames " + frames + " to " + it.file().toAbsolutePath()));
        if (probesOut != null) {
            out().println("Wrote " + probesOut.toAbsolutePath());
        }
    }

    /** That of a video in {@code picture.file}, if it has any and the output can hold it. */
    private static Clip.@Nullable Sound sound(Scene scene, FrameRange range, @Nullable ClipFormat format) {
        Clip.Sound sound = scene.get(Picture.FILE)
                .flatMap(file -> Clip.Sound.of(file, range.time(range.first()), range.time(range.count())))
                .orElse(null);
        if (sound != null && (format == null || !format.hasSound())) {
            System.getLogger("ripplewing")
                    .log(
                            System.Logger.Level.WARNING,
                            "the video's sound is left out. An .mp4, a .mov or a .webm keeps it");
            return null;
        }
        return sound;
    }

    private Headless open(Scene scene, Size size, FrameRange range) {
        return Owner.guard(owner -> {
            Headless renderer = open(scene, size, range.time(range.last()));
            owner.onClose(renderer::close);
            return loop ? renderer.loop(range.time(range.first()), range.time(range.last() + 1)) : renderer;
        });
    }

    private void checkTiming(boolean clip) {
        if (loop && (frames == null || probesOut != null)) {
            throw new BadInputException(
                    frames == null
                            ? "--loop needs a range, such as --frames 0..119"
                            : "--loop plays the scene twice, so it cannot go with --probes-out. Leave one out");
        }
        if (frames == null && (fps != null || columns != null || clip)) {
            throw new BadInputException((fps != null ? "--fps" : columns != null ? "--atlas" : "--out " + out)
                    + " needs a range, such as --frames 0..119");
        } else if (frames != null && time != null) {
            throw new BadInputException("give --time for one frame or --frames for several, not both");
        }
    }

    /** Meshes and textures are read by the first draw. One pixel finds a bad file before the wait for a late frame. */
    private Headless open(Scene scene, Size size, double endSeconds) {
        DryRun.check(scene, endSeconds, out != null, it -> Headless.open(it, options.device, options.validate));
        return Owner.guard(owner -> {
            Headless renderer = Headless.open(scene, options.device, options.validate);
            owner.onClose(renderer::close);
            if (out != null && DryRun.namesFiles(scene)) {
                renderer.picture(1, 1);
            }
            if (probes != null) {
                probes.attach(renderer);
            }
            return renderer.frameSize(size.width(), size.height());
        });
    }

    private void still(Scene scene, Size size, List<RenderOutput<?>> outputs, double seconds) {
        if (!(seconds >= 0 && seconds <= FrameRange.LATEST_SECONDS)) {
            throw new BadInputException(
                    "--time must be from 0 to " + FrameRange.LATEST_SECONDS + " seconds, not " + seconds);
        }
        List<FileConflicts.Use> files = Stream.concat(
                        outputs.stream().map(it -> new FileConflicts.Use(it.flag(), it.file())),
                        Stream.ofNullable(probes).map(ProbeTable::use))
                .toList();
        checkFiles(files, scene);
        // Nothing is written until the renderer has closed: validation may yet fail the run.
        List<Runnable> saves;
        try (Headless renderer = open(scene, size, seconds)) {
            Readback frame = Readback.at(seconds, renderer);
            saves = Stream.concat(
                            outputs.stream().map(it -> it.saveAs(it.file(), frame)),
                            Stream.ofNullable(probes).<Runnable>map(table -> table::save))
                    .toList();
        }
        Saves.runAll(saves);
        files.forEach(it -> out().println("Wrote " + it.file().toAbsolutePath()));
    }

    private static RenderOutput<Pixels> pictures(Path file, Size size) {
        return new RenderOutput<Pixels>(
                        "--out",
                        file,
                        size,
                        frame -> {
                            Pixels picture = frame.renderer().picture(size.width(), size.height());
                            return () -> picture;
                        },
                        RenderOutput.hasExtension(file, ".exr") ? ExrFiles::writePicture : OutputFiles::writePng,
                        Flipbook::ofPixels)
                .requireExtension(".png", ".mp4", ".mov", ".webm", ".gif", ".webp", ".exr");
    }

    private void checkFiles(List<FileConflicts.Use> outputs, Scene scene) {
        FileConflicts.check(outputs, () -> options.inputs(scene));
        outputs.forEach(output -> OutputFiles.checkWritable(output.file()));
    }

    private static Flipbook flipbook(RenderOutput<?> output, int columns, FrameRange range) {
        if (NumberedFiles.isPattern(output.file())) {
            throw new BadInputException(output.file() + ": an atlas is one file. Leave the frame's number out");
        }
        try {
            return new Flipbook(output.size(), columns, Math.toIntExact(range.count()));
        } catch (BadInputException e) {
            throw e.at("--atlas " + columns + " for " + output.file());
        }
    }
}
