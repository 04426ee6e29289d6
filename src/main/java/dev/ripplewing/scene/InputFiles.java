package dev.ripplewing.scene;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a file that the user named. */
public final class InputFiles {
    private static final Path WORKING_FOLDER = findWorkingFolder();

    private InputFiles() {}

    /**
     * What to resolve a relative path against: the empty path, unless the locale cannot spell the working folder's name.
     * Java then resolves against a misspelt copy of that name, and this is the true folder.
     */
    public static Path workingFolder() {
        return WORKING_FOLDER;
    }

    /** Throws {@link BadInputException} if the file cannot be read or is over the limit. */
    public static byte[] read(Path file, int maxBytes) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder. Name a file in it");
        }
        try (InputStream in = Files.newInputStream(file)) {
            checkSize(file, Files.size(file), maxBytes);
            byte[] bytes = in.readNBytes(maxBytes + 1);
            checkSize(file, bytes.length, maxBytes); // a pipe has no size until it is read
            return bytes;
        } catch (NoSuchFileException e) {
            throw missing(file, "Check the name and the folder");
        } catch (AccessDeniedException e) {
            throw new BadInputException("no permission to read " + file);
        } catch (IOException e) {
            throw new BadInputException("cannot read " + file + ": " + e.getMessage());
        }
    }

    /** Only Linux decodes names by the locale. A path that comes from its file system keeps the name's true bytes. */
    private static Path findWorkingFolder() {
        try {
            boolean misspelt = System.getProperty("user.dir").contains("\uFFFD");
            return misspelt ? Path.of("/proc/self/cwd").toRealPath() : Path.of("");
        } catch (IOException e) {
            return Path.of("");
        }
    }

    private static void checkSize(Path file, long bytes, int maxBytes) {
        if (bytes > maxBytes) {
            throw new BadInputException(file + " is too large: the limit is " + (maxBytes >> 20) + " MiB");
        }
    }

    /** {@code advice} is given unless the name itself shows what went wrong. */
    static BadInputException missing(Path file, String advice) {
        String name = String.valueOf(file.getFileName());
        String cause = name.contains("\\")
                ? "Backslashes separate folders only on Windows. Write the path with forward slashes"
                : file.toString().contains("\uFFFD")
                        ? "The name was not given in UTF-8. Save the scene as UTF-8"
                        : advice;
        return new BadInputException("there is no file " + file + ". " + cause);
    }
}
