package dev.ripplewing.cli;

import dev.ripplewing.Headless;
import dev.ripplewing.media.*;
import dev.ripplewing.scene.Size;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;

/** Renders a range of frames, while other threads encode and save the ones before. */
final class Export implements AutoCloseable {
    private static final int MOST_ENCODERS = 8;

    /** Takes what it needs of the present frame, and returns the slow job of saving that. */
    private interface Output {
        Runnable capture(Headless renderer, long frame);
    }

    private final FrameRange range;
    private final Size size;
    private final List<Output> outputs = new ArrayList<>();
    private @Nullable Clip clip;

    Export(FrameRange range, Size size) {
        this.range = range;
        this.size = size;
    }

    void heightsTo(NumberedFiles files) {
        OutputFiles.checkWritable(files.file(range.first()));
        outputs.add((renderer, frame) -> {
            Heights heights = renderer.heights();
            return () -> OutputFiles.writeNpy(files.file(frame), heights);
        });
    }

    void picturesTo(NumberedFiles files) {
        OutputFiles.checkWritable(files.file(range.first()));
        outputs.add((renderer, frame) -> {
            Pixels picture = renderer.picture(size.width(), size.height());
            return () -> OutputFiles.writePng(files.file(frame), picture);
        });
    }

    void clipTo(Path file, ClipFormat format) {
        Clip started = new Clip(file, format, size, range.fps());
        clip = started;
        outputs.add((renderer, frame) -> {
            Pixels picture = renderer.picture(size.width(), size.height());
            return () -> started.add(picture);
        });
    }

    void run(Supplier<Headless> open, PrintWriter err) {
        int encoders = Math.min(Runtime.getRuntime().availableProcessors(), MOST_ENCODERS);
        try (Headless renderer = open.get();
                Backlog backlog = new Backlog(clip == null ? encoders : 1);
                ProgressBar progress = ProgressLine.open("Frames", range.count(), err)) {
            for (long frame = range.first(); frame <= range.last(); frame++) {
                renderer.advanceTo(range.time(frame));
                for (Output output : outputs) {
                    backlog.add(output.capture(renderer, frame));
                }
                progress.step();
            }
            backlog.finish();
        }
        if (clip != null) {
            clip.finish(); // only now, as closing the renderer lets validation fail the run
        }
    }

    @Override
    public void close() {
        if (clip != null) {
            clip.close();
        }
    }
}
