package dev.ripplewing.cli;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.Headless;
import dev.ripplewing.media.*;
import dev.ripplewing.media.Backlog;
import dev.ripplewing.media.Clip;
import dev.ripplewing.media.ClipFormat;
import dev.ripplewing.media.Flipbook;
import dev.ripplewing.media.Pixels;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;

/** Renders a range of frames, while other threads encode and save the ones before. */
final class Export implements AutoCloseable {
    private static final int MOST_ENCODERS = 8;

    /** Reads what one output needs of a frame, and returns the slower job of saving that. */
    private interface Capture {
        Runnable of(Readback frame, long number);
    }

    private final FrameRange range;
    private final List<Capture> captures = new ArrayList<>();

    /** What is written only after the renderer has closed, as that lets validation fail the run. */
    private final List<Runnable> finalSaves = new ArrayList<>();

    /** The outputs' files. Of a sequence, only the first and those that exist already. */
    private final List<FileConflicts.Use> files = new ArrayList<>();

    private final Map<String, FrameSequence> sequences = new LinkedHashMap<>();
    private @Nullable Supplier<Clip> startClip;
    private @Nullable Clip clip;

    Export(FrameRange range) {
        this.range = range;
    }

    void sequence(RenderOutput<?> output) {
        FrameSequence sequence = new FrameSequence(output.file(), range);
        sequences.forEach((flag, other) -> other.sharedWith(sequence).ifPresent(file -> {
            throw FileConflicts.sameFile(flag, output.flag(), file);
        }));
        sequences.put(output.flag(), sequence);
        files.add(new FileConflicts.Use(output.flag(), sequence.file(range.first())));
        sequence.existingFiles().forEach(file -> files.add(new FileConflicts.Use(output.flag(), file)));
        captures.add((frame, number) -> output.saveAs(sequence.file(number), frame));
    }

    <T> void atlas(RenderOutput<T> output, Flipbook book) {
        files.add(new FileConflicts.Use(output.flag(), output.file()));
        Map<Long, T> tiles = new ConcurrentSkipListMap<>();
        captures.add((frame, number) -> {
            Supplier<T> tile = output.capture().apply(frame);
            return () -> tiles.put(number, tile.get());
        });
        finalSaves.add(
                () -> output.write().accept(output.file(), output.join().apply(book, List.copyOf(tiles.values()))));
    }

    void clip(RenderOutput<Pixels> pictures, ClipFormat format, Clip.@Nullable Sound sound) {
        files.add(new FileConflicts.Use(pictures.flag(), pictures.file()));
        startClip = () -> new Clip(pictures.file(), format, pictures.size(), range.fps(), sound);
        captures.add((frame, number) -> {
            Supplier<Pixels> picture = pictures.capture().apply(frame);
            return () -> requireNonNull(clip).add(picture.get());
        });
        finalSaves.add(() -> requireNonNull(clip).finish());
    }

    void probes(ProbeTable table) {
        files.add(table.use());
        finalSaves.add(table::save);
    }

    /** The files to check before {@link #run}, which is the first to make anything. */
    List<FileConflicts.Use> files() {
        return files;
    }

    void run(Supplier<Headless> open, PrintWriter err) {
        clip = startClip == null ? null : startClip.get();
        int encoders = Math.min(Runtime.getRuntime().availableProcessors(), MOST_ENCODERS);
        try (Headless renderer = open.get();
                Backlog backlog = new Backlog(clip == null ? encoders : 1);
                ProgressBar progress = ProgressLine.open("Frames", range.count(), err)) {
            for (long number = range.first(); number <= range.last(); number++) {
                for (Runnable save : capture(renderer, number)) {
                    backlog.add(save);
                }
                progress.step();
            }
            backlog.finish();
        }
        Saves.runAll(finalSaves);
    }

    /** Every output is captured before any is saved, so that none is saved of a frame that proves bad. */
    private List<Runnable> capture(Headless renderer, long number) {
        Readback frame = Readback.at(range.time(number), renderer);
        return captures.stream().map(capture -> capture.of(frame, number)).toList();
    }

    @Override
    public void close() {
        if (clip != null) {
            clip.close();
        }
    }
}
