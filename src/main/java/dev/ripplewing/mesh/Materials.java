package dev.ripplewing.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ripplewing.scene.InputFiles;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds an OBJ file's texture. The OBJ library's own reader cuts a file name at its spaces. */
final class Materials {
    private static final int MAX_BYTES = 16 << 20;

    /** The name comes after any options, such as {@code -s 1 1 1 -clamp on}. */
    private static final Pattern COLOUR_MAP =
            Pattern.compile("(?im)^\\h*+map_Kd\\h++(?:-\\w++\\h++(?:(?:[-+.\\d]++|on|off)\\h++)*+)*+(.+)");

    private Materials() {}

    /** The first colour texture that the .mtl files name. Meshes often travel without either, so neither is missed. */
    static @Nullable Path texture(Path obj, List<String> libraries) {
        return libraries.stream()
                .flatMap(name -> beside(obj, name).stream())
                .flatMap(library -> COLOUR_MAP
                        .matcher(new String(InputFiles.read(library, MAX_BYTES), UTF_8))
                        .results()
                        .flatMap(line -> beside(library, line.group(1)).stream()))
                .findFirst()
                .orElse(null);
    }

    /** A name may be a path on the machine that wrote it. Then a file of that name in the same folder will do. */
    private static Optional<Path> beside(Path file, String name) {
        String path = name.replace('\\', '/').replace("\"", "").strip();
        try {
            return Stream.of(path, path.substring(path.lastIndexOf('/') + 1))
                    .map(file::resolveSibling)
                    .filter(Files::isRegularFile)
                    .findFirst();
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
