package dev.ripplewing.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.lwjgl.stb.STBImage.*;
import static org.lwjgl.stb.STBImageResize.STBIR_RGBA;
import static org.lwjgl.stb.STBImageResize.stbir_resize_uint8_srgb;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.InputFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Reads PNG, JPEG, BMP and TGA files, whatever they are named, the right way up. */
public final class ImageFiles {
    private static final int MAX_BYTES = 256 << 20;
    private static final long MAX_PIXELS = 256_000_000;
    private static final int UPRIGHT = 1;

    // JPEG's markers.
    private static final char START = 0xFFD8;
    private static final char END = 0xFFD9;
    private static final char FIRST_APP = 0xFFE0;
    private static final char COMMENT = 0xFFFE;

    private ImageFiles() {}

    /** A picture with a side over {@code maxSide} is scaled down to fit. */
    public static Pixels read(Path file, int maxSide) {
        byte[] bytes = InputFiles.read(file, MAX_BYTES);
        checkSignature(file, bytes);
        Pixels stored = decode(file, bytes);
        if (isCutJpeg(bytes)) {
            throw new BadInputException(file + " is cut short. Copy or download it again");
        }
        return orient(shrink(stored, maxSide), orientation(bytes));
    }

    private static void checkSignature(Path file, byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, 12), ISO_8859_1);
        if (!head.startsWith("\u0089PNG")
                && !head.startsWith("\u00FF\u00D8")
                && !head.startsWith("BM")
                && !head.matches("(?s).[\0\1][\1\2\3\11\12\13].*")) {
            String what = head.startsWith("WEBP", 8)
                    ? "a WebP image"
                    : head.startsWith("ftyp", 4) ? "a HEIC or AVIF image" : "not a PNG or JPEG image";
            throw new BadInputException(file + " is " + what + ". Save it as PNG or JPEG");
        }
    }

    /**
     * The decoder makes up the rest of such a picture. The end marker is sought after the leading segments, as a
     * thumbnail among them has its own, and not at the file's end, where phones append a video.
     */
    private static boolean isCutJpeg(byte[] bytes) {
        ByteBuffer jpeg = ByteBuffer.wrap(bytes);
        int at = Short.BYTES;
        while (at + 4 <= bytes.length && jpeg.getChar(at) >= FIRST_APP && jpeg.getChar(at) <= COMMENT) {
            at += Short.BYTES + jpeg.getChar(at + Short.BYTES);
        }
        return jpeg.getChar(0) == START && IntStream.range(at, bytes.length - 1).noneMatch(i -> jpeg.getChar(i) == END);
    }

    private static Pixels decode(Path file, byte[] bytes) {
        ByteBuffer encoded = memAlloc(bytes.length).put(bytes).flip();
        try {
            int[] width = {0};
            int[] height = {0};
            int[] channels = {0};
            if (stbi_info_from_memory(encoded, width, height, channels) && (long) width[0] * height[0] > MAX_PIXELS) {
                throw new BadInputException(file + " is " + width[0] + "x" + height[0] + ", and the limit is "
                        + MAX_PIXELS / 1_000_000 + " megapixels. Scale it down");
            }
            ByteBuffer decoded = stbi_load_from_memory(encoded, width, height, channels, 4);
            if (decoded == null && String.valueOf(stbi_failure_reason()).contains("large")) {
                throw new BadInputException(
                        file + " is over the limit of " + MAX_PIXELS / 1_000_000 + " megapixels. Scale it down");
            } else if (decoded == null) {
                throw new BadInputException(file + " is damaged or of a rare kind (" + stbi_failure_reason()
                        + "). Save it again as PNG or JPEG");
            }
            byte[] rgba = new byte[4 * width[0] * height[0]];
            decoded.get(0, rgba);
            stbi_image_free(decoded);
            return new Pixels(width[0], height[0], rgba);
        } finally {
            memFree((Buffer) encoded);
        }
    }

    private static Pixels shrink(Pixels pixels, int maxSide) {
        double scale = (double) maxSide / Math.max(pixels.width(), pixels.height());
        if (scale >= 1) {
            return pixels;
        }
        int width = (int) Math.max(1, Math.round(pixels.width() * scale));
        int height = (int) Math.max(1, Math.round(pixels.height() * scale));
        byte[] rgba = new byte[4 * width * height];
        ByteBuffer large = memAlloc(pixels.rgba().length).put(pixels.rgba()).flip();
        ByteBuffer small = memAlloc(rgba.length);
        try {
            stbir_resize_uint8_srgb(large, pixels.width(), pixels.height(), 0, small, width, height, 0, STBIR_RGBA);
            small.get(0, rgba);
        } catch (NoSuchMethodError olderLwjgl) {
            throw new BadInputException("this LWJGL cannot scale pictures. Use LWJGL 3.3.6 or later, or scale the "
                    + "picture down to " + maxSide + " pixels a side");
        } finally {
            memFree((Buffer) large);
            memFree((Buffer) small);
        }
        return new Pixels(width, height, rgba);
    }

    private static int orientation(byte[] bytes) {
        try {
            var exif = ImageMetadataReader.readMetadata(new ByteArrayInputStream(bytes))
                    .getFirstDirectoryOfType(ExifIFD0Directory.class);
            Integer value = exif == null ? null : exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
            return value == null ? UPRIGHT : value;
        } catch (ImageProcessingException | IOException e) {
            return UPRIGHT; // the pixels decoded, so damaged metadata is no reason to refuse them
        }
    }

    /** EXIF's values 2 to 4 mirror the picture; 5 to 8 also swap its axes. */
    static Pixels orient(Pixels stored, int orientation) {
        if (orientation <= UPRIGHT || orientation > 8) {
            return stored;
        }
        boolean swap = orientation >= 5;
        boolean mirrorX = orientation % 4 == 2 || orientation % 4 == 3;
        boolean mirrorY = orientation % 4 == 3 || orientation % 4 == 0;
        int width = swap ? stored.height() : stored.width();
        int height = swap ? stored.width() : stored.height();
        byte[] rgba = new byte[stored.rgba().length];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int across = mirrorX ? width - 1 - x : x;
                int down = mirrorY ? height - 1 - y : y;
                int source = swap ? across * stored.width() + down : down * stored.width() + across;
                System.arraycopy(stored.rgba(), 4 * source, rgba, 4 * (y * width + x), 4);
            }
        }
        return new Pixels(width, height, rgba);
    }
}
