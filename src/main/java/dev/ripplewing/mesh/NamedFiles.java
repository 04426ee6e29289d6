package dev.ripplewing.mesh;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a file by the name that another machine gave it. */
final class NamedFiles {
    private NamedFiles() {}

    /**
     * The name may have backslashes, quotes, a comment after it, another letter case, or folders of the machine that
     * wrote it. Those are dropped from the front until the rest is found.
     */
    static Optional<Path> beside(Path file, String name) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        return Stream.of(name, Statement.withoutComment(name))
                .distinct()
                .map(it -> it.replace('\\', '/').replace("\"", "").strip())
                .flatMap(path -> find(folder, path).stream())
                .findFirst();
    }

    private static Optional<Path> find(Path folder, String path) {
        List<String> steps = List.of(path.split("/+", -1));
        try {
            return Stream.concat(
                            Stream.of(folder.resolve(path)),
                            IntStream.range(0, steps.size())
                                    .mapToObj(from -> inAnyCase(folder, steps.subList(from, steps.size()))))
                    .filter(Files::isRegularFile)
                    .findFirst();
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static Path inAnyCase(Path folder, List<String> steps) {
        Path path = folder;
        for (String step : steps) {
            Path exact = path.resolve(step);
            String[] names = Files.exists(exact) ? null : path.toFile().list();
            path = Stream.ofNullable(names)
                    .flatMap(Arrays::stream)
                    .filter(step::equalsIgnoreCase)
                    .min(Comparator.naturalOrder())
                    .map(path::resolve)
                    .orElse(exact);
        }
        return path;
    }
}
