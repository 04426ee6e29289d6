package dev.ripplewing.media;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** A hidden file that is written beside its target and then renamed to it. Closing removes it if it is unfinished. */
final class PartialFile implements AutoCloseable {
    private final Path target;
    private final Path path;
    private boolean finished;

    /** A symbolic link stays, and the file that it names is replaced. */
    PartialFile(Path name) throws IOException {
        target = Files.exists(name) ? name.toRealPath() : name.toAbsolutePath();
        path = target.resolveSibling(".ripplewing-" + UUID.randomUUID() + ".part");
    }

    Path path() {
        return path;
    }

    /**
     * Flushes the file to the disk and renames it. Windows refuses that while a player or viewer has the target open.
     * The new file is then kept under another name, which the exception gives.
     */
    void replaceTarget() throws IOException {
        try (FileChannel written = FileChannel.open(path, StandardOpenOption.WRITE)) {
            written.force(false);
        }
        finished = true;
        try {
            if (Files.isRegularFile(target)
                    && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(path, Files.getPosixFilePermissions(target));
            }
            Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            String reason =
                    e instanceof FileSystemException it && it.getReason() != null ? it.getReason() : "access denied";
            throw new IOException(
                    "it cannot be replaced (" + reason.strip() + "). Close any program that has it open. "
                            + "The new file is saved as " + moveAside(),
                    e);
        }
    }

    @Override
    public void close() {
        try {
            if (!finished) {
                Files.deleteIfExists(path);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("could not remove " + path, e);
        }
    }

    /** Renames the file to the first free one of clip-2.mp4, clip-3.mp4 and so on, and returns where it now is. */
    private Path moveAside() {
        String name = String.valueOf(target.getFileName());
        try {
            for (int copy = 2; ; copy++) {
                Path free = target.resolveSibling(name.replaceFirst("(\\.\\w+)?$", "-" + copy + "$0"));
                if (!Files.exists(free, LinkOption.NOFOLLOW_LINKS)) {
                    return Files.move(path, free);
                }
            }
        } catch (IOException | InvalidPathException e) {
            return path;
        }
    }
}
