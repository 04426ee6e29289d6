package dev.ripplewing.cli;

import dev.ripplewing.media.NumberedFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The numbered files that one output writes for a range of frames. */
final class FrameSequence {
    private final NumberedFiles files;
    private final FrameRange range;
    private final Path folder;

    /** A file's name, in any case, with the frame's number as its group. */
    private final Pattern names;

    FrameSequence(Path pattern, FrameRange range) {
        this.range = range;
        files = new NumberedFiles(pattern);
        folder = FileConflicts.resolved(pattern.toAbsolutePath().resolveSibling(""));
        String[] ends = name(pattern).split("%(0[1-9])?d", -1);
        names = Pattern.compile(
                Pattern.quote(ends[0]) + "(\\d{1,18})" + Pattern.quote(ends[1]), Pattern.CASE_INSENSITIVE);
    }

    Path file(long frame) {
        return files.file(frame);
    }

    /** Found by listing the folder, as a range may have a billion frames. */
    List<Path> existingFiles() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.flatMap(entry -> fileNamedLike(entry).stream())
                    .filter(file -> Files.exists(folder.resolve(name(file)), LinkOption.NOFOLLOW_LINKS))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException("could not list " + folder + ": " + e.getMessage(), e);
        }
    }

    /** A file that both write: {@code a%d.png} at frame 10 is {@code a1%d.png} at frame 0. */
    Optional<Path> sharedWith(FrameSequence other) {
        if (!FileConflicts.identity(folder).equals(FileConflicts.identity(other.folder))
                || !withoutDigits().equals(other.withoutDigits())) {
            return Optional.empty();
        }
        return LongStream.rangeClosed(range.first(), range.last())
                .mapToObj(this::file)
                .filter(file -> other.fileNamedLike(file)
                        .filter(theirs -> FileConflicts.identity(theirs).equals(FileConflicts.identity(file)))
                        .isPresent())
                .findFirst();
    }

    /** The file of this sequence with the same name, but for letter case and leading zeros. */
    private Optional<Path> fileNamedLike(Path file) {
        Matcher match = names.matcher(name(file));
        long frame = match.matches() ? Long.parseLong(match.group(1)) : -1;
        return frame >= range.first() && frame <= range.last() ? Optional.of(file(frame)) : Optional.empty();
    }

    private String withoutDigits() {
        return name(file(0)).replaceAll("\\d", "").toLowerCase(Locale.ROOT);
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
