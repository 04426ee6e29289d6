package dev.ripplewing.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Picture;
import dev.ripplewing.scene.Size;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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

    private final @Nullable Sound sound;
    private boolean flattened;

    /** A stretch of a video's sound, in seconds. */
    public record Sound(Path video, double from, double duration) {
        /** Empty if the file is no video, or is silent. */
        public static Optional<Sound> of(Path file, double from, double duration) {
            return Picture.isVideo(file) && VideoFacts.of(file).hasSound()
                    ? Optional.of(new Sound(file, from, duration))
                    : Optional.empty();
        }
    }

    /** Fails at once if ffmpeg or the format's encoder is missing. */
    public Clip(Path name, ClipFormat format, Size size, double fps) {
        this(name, format, size, fps, null);
    }

    /** With sound, which the format must be {@linkplain ClipFormat#hasSound able to hold}. */
    public Clip(Path name, ClipFormat format, Size size, double fps, @Nullable Sound sound) {
        if (sound != null && !format.hasSound()) {
            throw new IllegalArgumentException(format + " holds no sound");
        }
        this.sound = sound;
        this.name = name;
        this.format = format;
        this.size = size;
        share = format.rate(fps) / fps;
        format.checkSize(size);
        if (Files.exists(name) && !Files.isRegularFile(name) && !Files.isDirectory(name)) {
            throw new BadInputException(name + " is a pipe or a device. A clip needs an ordinary file");
        }
        try {
            checkEncoder(format.encoder());
            if (sound != null) {
                checkEncoder(format.soundEncoder());
            }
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
            ffmpeg.write(format.hasAlpha() || frame.isOpaque() ? frame.rgba() : overBlack(frame));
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

    private byte[] overBlack(Pixels frame) {
        if (!flattened) {
            flattened = true;
            System.getLogger("ripplewing")
                    .log(
                            System.Logger.Level.WARNING,
                            name.getFileName()
                                    + " has no alpha, so what is transparent is black. A .mov or a .webm keeps it");
        }
        byte[] rgba = frame.rgba().clone();
        for (int i = 0; i < rgba.length; i++) {
            rgba[i] = i % 4 == 3 ? -1 : (byte) ((rgba[i] & 0xFF) * (rgba[i | 3] & 0xFF) / 255);
        }
        return rgba;
    }

    private void checkEncoder(String encoder) throws IOException {
        try (Ffmpeg listing = new Ffmpeg(List.of("-encoders"))) {
            if (!new String(listing.finish(), ISO_8859_1).contains(" " + encoder + " ")) {
                String message = name.getFileName() + " needs the encoder " + encoder
                        + ", and this ffmpeg was built without it. Install a build that has it, such as conda-forge's, "
                        + "choose another kind of clip" + OR_PICTURES;
                throw new UncheckedIOException(message, new IOException("no encoder " + encoder));
            }
        }
    }

    private List<String> arguments(double fps) {
        List<String> arguments = new ArrayList<>();
        arguments.addAll(List.of("-f", "rawvideo", "-pixel_format", "rgba", "-framerate", Double.toString(fps)));
        arguments.addAll(List.of("-video_size", size.toString(), "-i", "pipe:0"));
        if (sound != null) {
            arguments.addAll(List.of(
                    "-protocol_whitelist",
                    "file",
                    "-i",
                    Ffmpeg.url(sound.video()),
                    "-map",
                    "0:v",
                    "-map",
                    "1:a:0",
                    "-af"));
            // Silence fills what the video's sound does not cover.
            arguments.add(String.format(
                    Locale.ROOT,
                    "aresample=48000:first_pts=0,apad,atrim=start=%f:duration=%f,asetpts=PTS-STARTPTS",
                    sound.from(),
                    sound.duration()));
            arguments.addAll(List.of("-c:a", format.soundEncoder()));
        }
        arguments.addAll(format.options(size));
        arguments.add(Ffmpeg.url(partial.path()));
        return arguments;
    }

    private UncheckedIOException failure(IOException e) {
        return new UncheckedIOException(
                "ffmpeg could not write " + name + " (" + e.getMessage() + "). Check that the disk has room"
                        + OR_PICTURES,
                e);
    }
}
