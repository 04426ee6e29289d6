package dev.ripplewing.cli;

import dev.ripplewing.scene.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Refuses a command whose outputs would replace one of its inputs, or each other, under any name or link. */
final class FileConflicts {
    /** As many as Linux follows. */
    private static final int MOST_LINKS = 40;

    /** A file and what a message calls it: an output's flag, or an input's description. */
    record Use(String role, Path file) {}

    private FileConflicts() {}

    /** The inputs are listed only if an output exists already, as listing a mesh's means reading it. */
    static void check(List<Use> outputs, Supplier<List<Use>> inputs) {
        Map<Object, Use> written = new HashMap<>();
        for (Use output : outputs) {
            Use other = written.putIfAbsent(identity(output.file), output);
            if (other != null && !other.role.equals(output.role)) {
                throw sameFile(other.role, output.role, output.file);
            }
        }
        outputs.forEach(output -> checkFolders(output, written));
        if (outputs.stream().noneMatch(output -> Files.isRegularFile(resolved(output.file)))) {
            return;
        }
        for (Use input : inputs.get()) {
            Use output = Files.isRegularFile(input.file) ? written.get(identity(input.file)) : null;
            if (output != null) {
                throw new BadInputException(output.role + " " + output.file + " would replace " + input.role + " "
                        + input.file + ", which is an input. Give the output another name");
            }
        }
    }

    static BadInputException sameFile(String flag, String otherFlag, Path file) {
        return new BadInputException(
                flag + " and " + otherFlag + " name the same file, " + file + ". Give each its own");
    }

    /** Equal for two names of one file or folder, whether or not it exists yet. */
    static Object identity(Path name) {
        if (Files.exists(name) && !Files.isRegularFile(name) && !Files.isDirectory(name)) {
            return name.toAbsolutePath().normalize(); // /dev/stdout and /dev/stderr may well lead to one terminal
        }
        Path path = resolved(name);
        boolean caseMatters = !System.getProperty("os.name").matches("(Mac|Windows).*");
        Object spelling = caseMatters ? path : path.toString().toLowerCase(Locale.ROOT);
        try {
            return Objects.requireNonNullElse(
                    Files.readAttributes(path, BasicFileAttributes.class).fileKey(), spelling);
        } catch (IOException e) {
            return spelling;
        }
    }

    private static void checkFolders(Use output, Map<Object, Use> written) {
        Path folder = resolved(output.file).getParent();
        for (; folder != null && !Files.exists(folder); folder = folder.getParent()) {
            Use other = written.get(identity(folder));
            if (other != null) {
                throw new BadInputException(output.role + " needs a folder where " + other.role + " writes the file "
                        + other.file + ". Give one of them another name");
            }
        }
    }

    /** Where a name will lead once its missing folders are made: absolute, with no symbolic link and no "..". */
    static Path resolved(Path name) {
        return resolved(name, 0);
    }

    private static Path resolved(Path name, int linksFollowed) {
        Path path = name.toAbsolutePath();
        Path parent = path.getParent();
        if (parent != null && !Files.exists(path)) {
            path = resolved(parent, linksFollowed).resolve(path.getFileName()).normalize();
        }
        try {
            boolean dangling = Files.isSymbolicLink(path) && !Files.exists(path) && linksFollowed < MOST_LINKS;
            return dangling
                    ? resolved(path.resolveSibling(Files.readSymbolicLink(path)), linksFollowed + 1)
                    : path.toRealPath();
        } catch (IOException e) {
            return path; // it does not exist yet
        }
    }
}
