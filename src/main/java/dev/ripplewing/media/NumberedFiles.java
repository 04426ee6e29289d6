package dev.ripplewing.media;

import dev.ripplewing.scene.BadInputException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** The files of a sequence, such as {@code frames/%04d.png}. Any other percent sign is part of the name. */
public record NumberedFiles(Path pattern) {
    private static final Pattern NUMBER = Pattern.compile("%(0[1-9])?d");

    public NumberedFiles {
        if (NUMBER.matcher(String.valueOf(pattern.getFileName())).results().count() != 1) {
            throw new BadInputException(
                    pattern + ": the file's name needs one place for the frame's number, written %04d or %d");
        }
    }

    /** Whether a file's name has a place for a number. */
    public static boolean isPattern(Path file) {
        return NUMBER.matcher(String.valueOf(file.getFileName())).find();
    }

    public Path file(long frame) {
        return pattern.resolveSibling(NUMBER.matcher(String.valueOf(pattern.getFileName()))
                .replaceFirst(place -> String.format(Locale.ROOT, place.group(), frame)));
    }
}
