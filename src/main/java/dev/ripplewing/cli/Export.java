package dev.ripplewing.cli;

import dev.ripplewing.Headless;
import dev.ripplewing.media.*;
import dev.ripplewing.media.Backlog;
import dev.ripplewing.media.Clip;
import dev.ripplewing.media.ClipFormat;
import dev.ripplewing.media.Flipbook;
import dev.ripplewing.media.NumberedFiles;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.media.Pixels;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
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
    private final List<Output> outputs = new ArrayList<>();

    /** What is written only after the renderer has closed, as that lets validation fail the run. */
    private final List<Runnable> endings = new ArrayList<>();

    private @Nullable Clip clip;

    Export(FrameRange range) {
        this.range = range;
    }

    void sequence(Product<?> product) {
        NumberedFiles files = new NumberedFiles(product.file());
        OutputFiles.checkWritable(files.file(range.first()));
        outputs.add((renderer, frame) -> product.saveAs(files.file(frame), renderer));
    }

    <T> void atlas(Product<T> product, Flipbook book) {
        OutputFiles.checkWritable(product.file());
        Map<Long, T> tiles = new ConcurrentSkipListMap<>();
        outputs.add((renderer, frame) -> {
            Supplier<T> tile = product.capture().apply(renderer);
            return () -> tiles.put(frame, tile.get());
        });
        endings.add(
                () -> product.write().accept(product.file(), product.join().apply(book, List.copyOf(tiles.values()))));
    }

    void clip(Product<Pixels> pictures, ClipFormat format) {
        Clip started = new Clip(pictures.file(), format, pictures.size(), range.fps());
        clip = started;
        outputs.add((renderer, frame) -> {
            Supplier<Pixels> picture = pictures.capture().apply(renderer);
            return () -> started.add(picture.get());
        });
        endings.add(started::finish);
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
        endings.forEach(Runnable::run);
    }

    @Override
    public void close() {
        if (clip != null) {
            clip.close();
        }
    }
}
