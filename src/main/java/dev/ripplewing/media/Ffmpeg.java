package dev.ripplewing.media;

import dev.ripplewing.scene.InputFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** One run of the ffmpeg or ffprobe on the PATH. Closing it kills the process. */
final class Ffmpeg implements AutoCloseable {
    /** Its own status after a signal, then those of SIGINT and SIGTERM before it has installed its handlers. */
    private static final Set<Integer> INTERRUPTED = Set.of(255, 130, 143);

    private final Process process;
    private final CompletableFuture<byte[]> errors;

    /** The program could not be started. */
    static final class NotInstalledException extends IOException {
        private static final long serialVersionUID = 1;

        private NotInstalledException(IOException cause) {
            super("needs ffmpeg, which is not installed or not on the PATH", cause);
        }
    }

    Ffmpeg(List<String> arguments) throws NotInstalledException {
        this("ffmpeg", arguments);
    }

    Ffmpeg(String program, List<String> arguments) throws NotInstalledException {
        List<String> command = Stream.concat(Stream.of(program, "-loglevel", "error"), arguments.stream())
                .toList();
        try {
            process = new ProcessBuilder(command).start();
        } catch (IOException e) {
            throw new NotInstalledException(e);
        }
        errors = readInBackground(process.getErrorStream());
    }

    /** Relative where the working folder's name has no spelling in this locale. ffmpeg starts in that folder too. */
    static String url(Path file) {
        Path folder = InputFiles.workingFolder();
        return "file:"
                + (folder.isAbsolute() && Objects.equals(folder.getRoot(), file.getRoot())
                        ? folder.relativize(file)
                        : file);
    }

    InputStream output() {
        return process.getInputStream();
    }

    /** Sends bytes to its standard input, and waits until it has taken them. */
    void write(byte[] bytes) throws IOException {
        try {
            process.getOutputStream().write(bytes);
            process.getOutputStream().flush();
        } catch (IOException e) {
            awaitSuccess(); // its own failure says more than "Broken pipe"
            throw e;
        }
    }

    /** Ends its input, waits for it and returns its standard output. */
    byte[] finish() throws IOException {
        process.getOutputStream().close();
        byte[] result = output().readAllBytes();
        awaitSuccess();
        return result;
    }

    /** The first line of its standard error, which gives the cause of the others. Waits for it to end. */
    String firstError() {
        return new String(errors.join(), Charset.defaultCharset())
                .lines()
                .findFirst()
                .orElse("no message")
                .strip();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    /** Ctrl-C reaches every process of the terminal's job. That is no failure of ffmpeg's, and has its own exception. */
    private void awaitSuccess() throws IOException {
        int status = process.onExit().join().exitValue();
        if (INTERRUPTED.contains(status)) {
            throw new UncheckedIOException("interrupted", new InterruptedIOException());
        } else if (status != 0) {
            throw new IOException("exit status " + status + ": " + firstError());
        }
    }

    private static CompletableFuture<byte[]> readInBackground(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (stream) {
                        return stream.readAllBytes();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                job -> new Thread(job, "ffmpeg output").start());
    }
}
