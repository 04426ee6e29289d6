package dev.ripplewing.demo;

import dev.ripplewing.scene.InputFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Names for screenshots and saved scenes. */
final class OutputNames {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT);

    private OutputNames() {}

    /** A free name in the working folder. */
    static Path name(String extension) {
        return name(InputFiles.workingFolder().toAbsolutePath(), LocalDateTime.now(ZoneId.systemDefault()), extension);
    }

    static Path name(Path folder, LocalDateTime now, String extension) {
        String stem = "ripplewing-" + STAMP.format(now);
        Path file = folder.resolve(stem + extension);
        for (int copy = 2; Files.exists(file); copy++) {
            file = folder.resolve(stem + "-" + copy + extension);
        }
        return file;
    }
}
