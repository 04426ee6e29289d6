package dev.ripplewing.media;

import dev.ripplewing.scene.Picture;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A still, a video or numbered pictures, read one frame at a time. */
public interface Footage extends AutoCloseable {
    /**
     * Opens a file by its name, as {@code picture.file} does.
     *
     * @param sequenceFps for numbered pictures, which have no rate of their own
     * @param maxSide larger frames are scaled down to it
     */
    static Footage open(Path file, double sequenceFps, int maxSide) {
        if (Picture.isSequence(file)) {
            return new PictureSequence(new NumberedFiles(file).existing(), sequenceFps, maxSide);
        }
        return Picture.isVideo(file) ? new Video(file, maxSide) : new PictureSequence(List.of(file), 0, maxSide);
    }

    /** Frames a second; 0 for a still. */
    double fps();

    /** A frame, counted from 0. It is empty past the last. Going forward is fast, and going back may be slow. */
    Optional<Pixels> frame(long number);

    @Override
    void close();
}
