package dev.ripplewing.demo;

import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Tells when a file has been saved. It looks at the file a few times a second, which works on every file system and
 * with editors that save by renaming.
 */
final class FileWatch {
    private static final double INTERVAL_SECONDS = 0.2;

    private record Stamp(long modified, long bytes) {}

    private final Path file;
    private Stamp known;
    private Stamp lastSeen;
    private double waited;

    FileWatch(Path file) {
        this.file = file;
        known = stamp();
        lastSeen = known;
    }

    /** True once for each save, when two looks agree: an editor empties the file before it writes. */
    boolean saved(double secondsPassed) {
        waited += secondsPassed;
        if (waited < INTERVAL_SECONDS) {
            return false;
        }
        waited = 0;
        Stamp now = stamp();
        boolean saved = now.equals(lastSeen) && !now.equals(known) && Files.isRegularFile(file);
        lastSeen = now;
        if (saved) {
            known = now;
        }
        return saved;
    }

    private Stamp stamp() {
        return new Stamp(file.toFile().lastModified(), file.toFile().length());
    }
}
