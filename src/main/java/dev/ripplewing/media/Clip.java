package dev.ripplewing.media;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Size;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A moving picture that ffmpeg encodes from raw frames. Until {@link #finish}, an existing file stays as it is. */
public final class Clip implements AutoCloseable {
    private final Path file;
    private final Path partial;
    private final Process ffmpeg;

    public Clip(Path name, ClipFormat format, Size size, double fps) {
        OutputFiles.checkWritable(name);
        if (Files.exists(name) && !Files.isRegularFile(name)) {
            throw new BadInputException(name + " is a pipe or a device. A clip needs an ordinary file");
        }
        try {
            file = Files.exists(name) ? name.toRealPath() : name.toAbsolutePath();
        } catch (IOException e) {
            throw new UncheckedIOException("could not write " + name + ": " + e.getMessage(), e);
        }
        partial = file.resolveSibling(".ripplewing-" + UUID.randomUUID() + ".part");

        List<String> command = new ArrayList<>(List.of("ffmpeg", "-loglevel", "error"));
        command.addAll(List.of("-f", "rawvideo", "-pixel_format", "rgba", "-framerate", Double.toString(fps)));
        command.addAll(List.of("-video_size", size.width() + "x" + size.height(), "-i", "pipe:0"));
        command.addAll(format.options(size, fps));
        command.add("file:" + partial);
        ffmpeg = start(command);
    }

    /** Waits until ffmpeg has taken the frame. */
    public void add(Pixels frame) {
        try {
            ffmpeg.getOutputStream().write(frame.rgba());
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public void finish() {
        try {
            ffmpeg.getOutputStream().close();
            int status = ffmpeg.onExit().join().exitValue();
            if (status != 0) {
                throw new IOException("exit status " + status);
            }
            if (Files.exists(file)
                    && file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(file));
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        ffmpeg.destroyForcibly().onExit().join();
        try {
            Files.deleteIfExists(partial);
        } catch (IOException e) {
            throw new UncheckedIOException("could not remove " + partial, e);
        }
    }

    private Process start(List<String> command) {
        try {
            return new ProcessBuilder(command)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.INHERIT)
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(
                    file.getFileName() + " needs ffmpeg, which is not installed or not on the PATH. Install it, "
                            + "or write pictures with --out frames/%04d.png",
                    e);
        }
    }

    private UncheckedIOException failure(IOException e) {
        return new UncheckedIOException(
                "ffmpeg could not write " + file + " (" + e.getMessage() + "). See its message above, "
                        + "or write pictures with --out frames/%04d.png",
                e);
    }
}
