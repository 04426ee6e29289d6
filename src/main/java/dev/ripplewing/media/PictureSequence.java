package dev.ripplewing.media;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Footage whose frames are picture files. */
record PictureSequence(List<Path> files, double fps, int maxSide) implements Footage {
    @Override
    public Optional<Pixels> frame(long number) {
        return number < files.size()
                ? Optional.of(ImageFiles.read(files.get((int) number), maxSide))
                : Optional.empty();
    }

    @Override
    public void close() {}
}
