package dev.ripplewing.media;

import static java.lang.System.Logger.Level.WARNING;
import static org.lwjgl.stb.STBImage.*;
import static org.lwjgl.stb.STBImageResize.STBIR_RGBA;
import static org.lwjgl.stb.STBImageResize.stbir_resize_uint8_srgb;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.icc.IccDirectory;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.InputFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads PNG, JPEG, WebP, BMP and TGA files, whatever they are named, upright and in sRGB. WebP needs ffmpeg. */
public final class ImageFiles {
    private static final int MAX_BYTES = 256 << 20;
    private static final long MAX_PIXELS = 256_000_000;
    private static final int UPRIGHT = 1;

    private ImageFiles() {}

    /** A picture with a side over {@code maxSide} is scaled down to fit. */
    public static Pixels read(Path file, int maxSide) {
        return decode(file, InputFiles.read(file, MAX_BYTES), maxSide);
    }

    /** The pixels that a file's header states; 0 if it cannot be told. */
    public static long area(byte[] bytes) {
        ByteBuffer encoded = memAlloc(bytes.length + 1).put(bytes).flip();
        int[] width = {0};
        int[] height = {0};
        boolean known = stbi_info_from_memory(encoded, width, height, new int[1]);
        memFree((Buffer) encoded);
        return known ? (long) width[0] * height[0] : 0;
    }

    /** As {@link #read}, for a file's bytes. {@code file} only names them in messages. */
    public static Pixels decode(Path file, byte[] bytes, int maxSide) {
        ImageFormat format = ImageFormat.of(file, bytes);
        Pixels stored = decode(
                file,
                switch (format) {
                    case JPEG -> JpegSegments.withDefaultHuffmanTables(bytes);
                    case WEBP -> WebpFile.toPng(file, bytes);
                    case PNG, BMP, TGA -> bytes;
                });
        if (format == ImageFormat.JPEG && JpegSegments.isCutShort(bytes)) {
            throw cutShort(file);
        }
        Metadata metadata = metadata(bytes);
        Pixels pixels = shrink(stored, maxSide);
        applyProfile(file, metadata, pixels);
        return orient(pixels, orientation(metadata));
    }

    static BadInputException cutShort(Path file) {
        return new BadInputException(file + " is cut short. Copy or download it again");
    }

    static BadInputException damaged(Path file, @Nullable String reason) {
        return new BadInputException(
                file + " is damaged or of a rare kind (" + reason + "). Save it again as PNG or JPEG");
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
                throw damaged(file, stbi_failure_reason());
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

    private static Metadata metadata(byte[] bytes) {
        try {
            return ImageMetadataReader.readMetadata(new ByteArrayInputStream(bytes));
        } catch (ImageProcessingException | IOException e) {
            return new Metadata(); // the pixels decoded, so damaged metadata is no reason to refuse them
        }
    }

    private static void applyProfile(Path file, Metadata metadata, Pixels pixels) {
        IccDirectory icc = metadata.getFirstDirectoryOfType(IccDirectory.class);
        if (icc != null) {
            ColourProfile.of(icc)
                    .ifPresentOrElse(
                            profile -> profile.convertToSrgb(pixels.rgba()), () -> System.getLogger("ripplewing")
                                    .log(
                                            WARNING,
                                            "the colour profile of " + file
                                                    + " is for printing, made of lookup tables or damaged, and is not applied. "
                                                    + "For true colours, convert the picture to sRGB"));
        }
    }

    private static int orientation(Metadata metadata) {
        var exif = metadata.getFirstDirectoryOfType(ExifIFD0Directory.class);
        Integer value = exif == null ? null : exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
        return value == null ? UPRIGHT : value;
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
