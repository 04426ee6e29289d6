package dev.ripplewing.media;

import dev.ripplewing.scene.Size;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Footage that ffmpeg decodes as it is needed, upright, with square pixels and at an even rate. */
final class Video implements Footage {
    private final Path file;
    private final int maxSide;
    private final VideoFacts facts;
    private @Nullable Ffmpeg decoder;
    private long next;

    Video(Path file, int maxSide) {
        this.file = file;
        this.maxSide = maxSide;
        facts = VideoFacts.of(file);
    }

    @Override
    public double fps() {
        return facts.fps();
    }

    @Override
    public Optional<Pixels> frame(long number) {
        try {
            if (decoder == null || number < next) {
                close();
                decoder = new Ffmpeg("ffmpeg", arguments());
                next = 0;
            }
            InputStream in = decoder.output();
            for (Size size = header(in); size != null; size = header(in)) {
                int bytes = Math.toIntExact(4 * size.area());
                if (next++ == number) {
                    byte[] rgba = new byte[bytes];
                    new DataInputStream(in).readFully(rgba);
                    return Optional.of(new Pixels(size.width(), size.height(), rgba));
                }
                in.readNBytes(bytes);
            }
            decoder.finish();
            if (next == 0) {
                throw new IOException("it has no frames");
            }
            return Optional.empty();
        } catch (IOException e) {
            throw VideoFacts.damaged(file, String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void close() {
        if (decoder != null) {
            decoder.close();
        }
    }

    private List<String> arguments() {
        String fit = "min(1," + maxSide + "/max(iw*sar,ih))";
        List<String> arguments = new ArrayList<>(List.of("-nostdin", "-protocol_whitelist", "file"));
        arguments.addAll(facts.decoder());
        arguments.addAll(List.of("-i", Ffmpeg.url(file), "-map", "0:v:0", "-vf"));
        arguments.add("fps=" + facts.rate() + ",scale='round(iw*sar*" + fit + ")':'round(ih*" + fit
                + ")':flags=bicubic+accurate_rnd+full_chroma_int");
        arguments.addAll(List.of("-pix_fmt", "rgba", "-c:v", "pam", "-f", "image2pipe", "pipe:1"));
        return arguments;
    }

    /** Reads the header of a PAM picture. Null at the end. */
    private static @Nullable Size header(InputStream in) throws IOException {
        StringBuilder text = new StringBuilder();
        while (text.indexOf("ENDHDR\n") < 0) {
            int next = in.read();
            if (next < 0) {
                return null;
            }
            text.append((char) next);
        }
        List<String> words = List.of(text.toString().split("\\s", -1));
        return new Size(
                Integer.parseInt(words.get(words.indexOf("WIDTH") + 1)),
                Integer.parseInt(words.get(words.indexOf("HEIGHT") + 1)));
    }
}
