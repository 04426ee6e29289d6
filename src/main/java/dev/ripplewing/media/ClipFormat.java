package dev.ripplewing.media;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Size;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The formats of a clip, each named as its extension, and how ffmpeg is to encode them. */
public enum ClipFormat {
    MP4,
    GIF,
    WEBP,
    /** ProRes 4444. */
    MOV,
    /** VP9. */
    WEBM;

    /** Delays are hundredths of a second, and browsers stretch a delay of one to ten. */
    private static final int FASTEST_GIF = 50;

    private static final int LONGEST_WEBP_SIDE = 16383;

    /** Current ffmpeg takes the tags from the filter, and old ones from the options. */
    private static final String COLOUR_TAGS =
            "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"
                    + " -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";

    /** A palette for each frame: one for the whole clip would make ffmpeg hold every frame until the end. */
    private static final String PALETTE =
            "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer";

    public static Optional<ClipFormat> of(Path file) {
        String name = file.toString().toUpperCase(Locale.ROOT);
        return Stream.of(values()).filter(format -> name.endsWith("." + format)).findFirst();
    }

    /** As {@code ffmpeg -encoders} lists it. */
    String encoder() {
        return switch (this) {
            case MP4 -> "libx264";
            case GIF -> "gif";
            case WEBP -> "libwebp_anim";
            case MOV -> "prores_ks";
            case WEBM -> "libvpx-vp9";
        };
    }

    public boolean hasSound() {
        return this != GIF && this != WEBP;
    }

    public boolean hasAlpha() {
        return this != GIF && this != MP4;
    }

    String soundEncoder() {
        return this == WEBM ? "libopus" : this == MOV ? "pcm_s16le" : "aac";
    }

    void checkSize(Size size) {
        if (this == WEBP && Math.max(size.width(), size.height()) > LONGEST_WEBP_SIDE) {
            throw new BadInputException(
                    "a WebP has at most " + LONGEST_WEBP_SIDE + " pixels a side, not " + size + ". Lower --size");
        }
    }

    /** The frames a second of a clip that is given {@code fps}. */
    double rate(double fps) {
        return this == GIF ? Math.min(fps, FASTEST_GIF) : fps;
    }

    List<String> options(Size size) {
        String options =
                switch (this) {
                    case MP4 ->
                        "-f mp4 -crf 18 -movflags +faststart -vf " + evenSides(size)
                                + ",scale=out_color_matrix=bt709,format=yuv420p," + COLOUR_TAGS;
                    case GIF -> "-f gif -loop 0 -vf " + PALETTE;
                    case WEBP -> "-f webp -quality 80 -loop 0";
                    case MOV ->
                        "-f mov -profile:v 4444 -vendor apl0 -vf scale=out_color_matrix=bt709,format=yuva444p10le,"
                                + COLOUR_TAGS;
                    case WEBM ->
                        "-f webm -crf 20 -b:v 0 -row-mt 1 -cpu-used 3 -auto-alt-ref 0 -vf scale=out_color_matrix=bt709,format=yuva420p,"
                                + COLOUR_TAGS;
                };
        return List.of(("-c:v " + encoder() + " " + options).split(" "));
    }

    /** Players want colour at half resolution, which needs even sides. An odd side repeats its last pixels. */
    private static String evenSides(Size size) {
        int right = size.width() % 2;
        int bottom = size.height() % 2;
        return "pad=iw+" + right + ":ih+" + bottom + ",fillborders=mode=smear:right=" + right + ":bottom=" + bottom;
    }
}
