package dev.ripplewing.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ripplewing.scene.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The formats that {@link ImageFiles} reads, told apart by their first bytes. */
enum ImageFormat {
    PNG("\u0089PNG"),
    JPEG("\u00FF\u00D8"),
    WEBP("RIFF....WEBP"),
    BMP("BM"),

    /** It has no signature. This is the length of its ID, whether it has a palette, and its type. */
    TGA(".[\0\1][\1\2\3\11\12\13]");

    private static final String CONVERT = ". Save it as PNG or JPEG";

    /** What else people give as a picture. The first match counts: HEIC, AVIF and MP4 differ only in the brand. */
    private static final List<Map.Entry<String, String>> REFUSED = List.of(
            Map.entry("....ftyp(he[iv].|avi[fs]|m[is]f1)", "a HEIC or AVIF image" + CONVERT),
            Map.entry("....ftypcrx ", "a camera's raw file" + CONVERT),
            Map.entry(
                    "....(ftyp|moov|mdat|wide)|\u001AE\u00DF\u00A3|RIFF....AVI ",
                    "a video, and a still picture is needed. Save one of its frames as PNG or JPEG"),
            Map.entry("GIF8", "a GIF" + CONVERT),
            Map.entry("II\\*\0|MM\0\\*", "a TIFF or a camera's raw file" + CONVERT));

    private final String signature;

    ImageFormat(String signature) {
        this.signature = signature;
    }

    /** Throws {@link BadInputException} for any other content. */
    static ImageFormat of(Path file, byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, 12), ISO_8859_1);
        for (Map.Entry<String, String> refused : REFUSED) {
            if (starts(head, refused.getKey())) {
                throw new BadInputException(file + " is " + refused.getValue());
            }
        }
        for (ImageFormat format : values()) {
            if (starts(head, format.signature)) {
                return format;
            }
        }
        throw new BadInputException(file + " is not a PNG or JPEG image, nor WebP, BMP or TGA" + CONVERT);
    }

    private static boolean starts(String head, String signature) {
        return Pattern.compile(signature, Pattern.DOTALL).matcher(head).lookingAt();
    }
}
