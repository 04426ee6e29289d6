package dev.ripplewing.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.InputFiles;
import dev.ripplewing.scene.Size;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A video or animation that ffmpeg encodes from raw frames. Until {@link #finish}, an existing file stays as it is. */
public final class Clip implements AutoCloseable {
    private static final String OR_PICTURES = ", or write pictures with --out frames/%04d.png";

    private final Path name;
    private final ClipFormat format;
    private final Size size;
    private final PartialFile partial;
    private final Ffmpeg ffmpeg;

    /** The share of the frames that the format's rate allows. ffmpeg's own filter drops all of a very short clip. */
    private final double share;

    private long given;
    private long encoded;

    /** Fails at once if ffmpeg or the format's encoder is missing. */
    public Clip(Path name, ClipFormat format, Size size, double fps) {
        this.name = name;
        this.format = format;
        this.size = size;
        share = format.rate(fps) / fps;
        format.checkSize(size);
        if (Files.exists(name) && !Files.isRegularFile(name) && !Files.isDirectory(name)) {
            throw new BadInputException(name + " is a pipe or a device. A clip needs an ordinary file");
        }
        try {
            checkEncoder();
            OutputFiles.checkWritable(name);
            partial = new PartialFile(name);
            ffmpeg = new Ffmpeg(arguments(format.rate(fps)));
        } catch (Ffmpeg.NotInstalledException e) {
            throw new UncheckedIOException(name.getFileName() + " " + e.getMessage() + ". Install it" + OR_PICTURES, e);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Waits until ffmpeg has taken the frame. */
    public void add(Pixels frame) {
        Size frameSize = new Size(frame.width(), frame.height());
        if (!frameSize.equals(size)) {
            throw new IllegalArgumentException("a frame of " + frameSize + " does not fit a clip of " + size);
        }
        if (given++ * share < encoded) {
            return;
        }
        try {
            ffmpeg.write(frame.rgba());
            encoded++;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Ends the clip and checks that it is whole. Only then does it replace an existing file. */
    public void finish() {
        try {
            ffmpeg.finish();
            if (!ClipCheck.isWhole(partial.path(), format)) {
                throw new IOException("the result is incomplete: " + ffmpeg.firstError());
            }
        } catch (IOException e) {
            throw failure(e);
        }
        try {
            partial.replaceTarget();
        } catch (IOException e) {
            throw OutputFiles.failure(name, e);
        }
    }

    @Override
    public void close() {
        ffmpeg.close();
        partial.close();
    }

    private void checkEncoder() throws IOException {
        try (Ffmpeg listing = new Ffmpeg(List.of("-encoders"))) {
            if (!new String(listing.finish(), ISO_8859_1).contains(" " + format.encoder() + " ")) {
                String message = name.getFileName() + " needs the encoder " + format.encoder()
                        + ", and this ffmpeg was built without it. Install a build that has it, such as conda-forge's, "
                        + "choose another kind of clip" + OR_PICTURES;
                throw new UncheckedIOException(message, new IOException("no encoder " + format.encoder()));
            }
        }
    }

    private List<String> arguments(double fps) {
        List<String> arguments = new ArrayList<>();
        arguments.addAll(List.of("-f", "rawvideo", "-pixel_format", "rgba", "-framerate", Double.toString(fps)));
        arguments.addAll(List.of("-video_size", size.toString(), "-i", "pipe:0"));
        arguments.addAll(format.options(size));
        // Relative where the working folder's name has no spelling in this locale. ffmpeg starts in that folder too.
        Path folder = InputFiles.workingFolder();
        arguments.add("file:" + (folder.isAbsolute() ? folder.relativize(partial.path()) : partial.path()));
        return arguments;
    }

    private UncheckedIOException failure(IOException e) {
        return new UncheckedIOException(
                "ffmpeg could not write " + name + " (" + e.getMessage() + "). Check that the disk has room"
                        + OR_PICTURES,
                e);
    }
}
