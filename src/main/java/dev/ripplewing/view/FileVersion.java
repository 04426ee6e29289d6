package dev.ripplewing.view;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** A file as it stands now. It equals another only if the file has not been saved in between. */
public record FileVersion(
        Path path,
        @Nullable FileTime modified,
        long bytes,
        @Nullable Object identity) {
    /** Of a file that cannot be looked at, only the path is known. */
    public static FileVersion of(Path path) {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.isRegularFile()
                    ? new FileVersion(path, file.lastModifiedTime(), file.size(), file.fileKey())
                    : new FileVersion(path, null, 0, null);
        } catch (IOException e) {
            return new FileVersion(path, null, 0, null); // reading it says what is wrong
        }
    }

    /** As {@link #of}, but {@code known} stands for a file that has gone since, so that what was read stays in use. */
    public static FileVersion of(Path path, @Nullable FileVersion known) {
        FileVersion now = of(path);
        return now.modified == null && known != null && known.path.equals(path) ? known : now;
    }
}
