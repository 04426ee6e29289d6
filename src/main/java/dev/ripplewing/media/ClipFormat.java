package dev.ripplewing.media;

import dev.ripplewing.scene.Size;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of moving picture, each named as its extension, and how ffmpeg is to encode them. */
public enum ClipFormat {
    MP4,
    GIF,
    WEBP;

    /** Delays are hundredths of a second, and browsers stretch a delay of one to ten. */
    private static final int FASTEST_GIF = 50;

    /** A palette for each frame: one for the whole clip would make ffmpeg hold every frame until the end. */
    private static final String PALETTE =
            "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer";

    public static Optional<ClipFormat> of(Path file) {
        String name = file.toString().toUpperCase(Locale.ROOT);
        return Stream.of(values()).filter(format -> name.endsWith("." + format)).findFirst();
    }

    List<String> options(Size size, double fps) {
        String options =
                switch (this) {
                    case MP4 ->
                        "-f mp4 -c:v libx264 -crf 18 -movflags +faststart -vf " + evenSides(size)
                                + ",scale=out_color_matrix=bt709,format=yuv420p"
                                + " -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";
                    case GIF -> "-f gif -loop 0 -vf " + (fps > FASTEST_GIF ? "fps=" + FASTEST_GIF + "," : "") + PALETTE;
                    case WEBP -> "-f webp -c:v libwebp_anim -quality 80 -loop 0";
                };
        return List.of(options.split(" "));
    }

    /** Players want colour at half resolution, which needs even sides. An odd side repeats its last pixels. */
    private static String evenSides(Size size) {
        int right = size.width() % 2;
        int bottom = size.height() % 2;
        return "pad=iw+" + right + ":ih+" + bottom + ",fillborders=mode=smear:right=" + right + ":bottom=" + bottom;
    }
}
