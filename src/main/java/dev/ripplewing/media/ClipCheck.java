package dev.ripplewing.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Tells whether an encoded clip is whole, from its container. On a full disk, ffmpeg may stop early and exit with 0. */
final class ClipCheck {
    private static final int BOX_HEADER_BYTES = 8;
    private static final int GIF_EXTENSION = 0x21;
    private static final int GIF_IMAGE = 0x2C;
    private static final int GIF_TRAILER = 0x3B;

    private ClipCheck() {}

    static boolean isWhole(Path file, ClipFormat format) throws IOException {
        if (!Files.exists(file)) {
            return false;
        }
        try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            return switch (format) {
                case WEBM -> isWholeWebm(in, Files.size(file));
                case MP4, MOV -> isWholeMp4(in, Files.size(file));
                case GIF -> isWholeGif(in);
                case WEBP -> isWholeWebp(in, Files.size(file));
            };
        } catch (EOFException e) {
            return false;
        }
    }

    /** Boxes fill the file exactly, and among them are the index and the samples. */
    private static boolean isWholeMp4(DataInputStream in, long fileBytes) throws IOException {
        Set<String> boxes = new HashSet<>();
        long end = 0;
        while (end < fileBytes) {
            long size = Integer.toUnsignedLong(in.readInt());
            boxes.add(tag(in));
            boolean large = size == 1;
            size = large ? in.readLong() : size;
            long content = size - (large ? 2L : 1L) * BOX_HEADER_BYTES;
            if (content < 0) {
                return false;
            }
            in.skipNBytes(content);
            end += size;
        }
        return end == fileBytes && boxes.containsAll(Set.of("moov", "mdat"));
    }

    /** A header and a segment fill the file exactly. The segment's length is written last. */
    private static boolean isWholeWebm(DataInputStream in, long fileBytes) throws IOException {
        long end = 0;
        for (int element = 0; element < 2; element++) {
            in.skipNBytes(4); // its name
            int first = in.readUnsignedByte();
            int more = Integer.numberOfLeadingZeros(first) - 24;
            long length = first & (0x7F >> more);
            for (int i = 0; i < more; i++) {
                length = length << 8 | in.readUnsignedByte();
            }
            end += 5 + more + length;
            if (length < 0 || end > fileBytes) {
                return false;
            }
            in.skipNBytes(length);
        }
        return end == fileBytes;
    }

    /** RIFF states the length of all that follows. */
    private static boolean isWholeWebp(DataInputStream in, long fileBytes) throws IOException {
        return tag(in).equals("RIFF")
                && Integer.toUnsignedLong(Integer.reverseBytes(in.readInt())) == fileBytes - 8
                && tag(in).equals("WEBP");
    }

    /** Blocks lead to the trailer, and at least one is an image. */
    private static boolean isWholeGif(DataInputStream in) throws IOException {
        in.skipNBytes(10); // the signature, width and height
        int flags = in.readUnsignedByte();
        in.skipNBytes(2 + paletteBytes(flags));
        boolean anyImage = false;
        for (int block = in.readUnsignedByte(); block != GIF_TRAILER; block = in.readUnsignedByte()) {
            if (block == GIF_IMAGE) {
                in.skipNBytes(8); // its position and size
                in.skipNBytes(paletteBytes(in.readUnsignedByte()));
                anyImage = true;
            } else if (block != GIF_EXTENSION) {
                return false;
            }
            in.skipNBytes(1); // an image's code size, or an extension's label
            for (int length = in.readUnsignedByte(); length > 0; length = in.readUnsignedByte()) {
                in.skipNBytes(length);
            }
        }
        return anyImage;
    }

    private static long paletteBytes(int flags) {
        return (flags & 0x80) == 0 ? 0 : 3L << ((flags & 7) + 1);
    }

    private static String tag(DataInputStream in) throws IOException {
        return new String(in.readNBytes(4), ISO_8859_1);
    }
}
