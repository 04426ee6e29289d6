package dev.ripplewing.media;

import dev.ripplewing.scene.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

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

    /** Those that are there, in order from the lowest number. Throws {@link BadInputException} if none is, or at a gap. */
    public List<Path> existing() {
        String[] ends = NUMBER.split(String.valueOf(pattern.getFileName()), -1);
        Pattern names = Pattern.compile(Pattern.quote(ends[0]) + "(\\d{1,18})" + Pattern.quote(ends[1]));
        String[] listed = pattern.toAbsolutePath().resolveSibling("").toFile().list();
        long[] numbers = Stream.of(listed == null ? new String[0] : listed)
                .map(names::matcher)
                .filter(Matcher::matches)
                .mapToLong(it -> Long.parseLong(it.group(1)))
                .filter(it -> Files.isRegularFile(file(it)))
                .distinct()
                .sorted()
                .toArray();
        if (numbers.length == 0) {
            throw new BadInputException(
                    "there is no file such as " + file(1) + ". Check the name, and its number of digits");
        }
        for (int i = 1; i < numbers.length; i++) {
            if (numbers[i] != numbers[0] + i) {
                throw new BadInputException(
                        "there is no file " + file(numbers[0] + i) + ". Number the pictures without a gap");
            }
        }
        return LongStream.of(numbers).mapToObj(this::file).toList();
    }

    public Path file(long frame) {
        return pattern.resolveSibling(NUMBER.matcher(String.valueOf(pattern.getFileName()))
                .replaceFirst(place -> String.format(Locale.ROOT, place.group(), frame)));
    }
}
