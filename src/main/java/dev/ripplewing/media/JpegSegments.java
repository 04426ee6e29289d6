package dev.ripplewing.media;

import static org.lwjgl.stb.STBImageWrite.stbi_write_jpg_to_func;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryStack;

/** The two cases in which stb decodes a JPEG wrongly without reporting it. */
final class JpegSegments {
    private static final char HUFFMAN_TABLES = 0xFFC4;
    private static final char END = 0xFFD9;
    private static final char FIRST_APP = 0xFFE0;
    private static final char COMMENT = 0xFFFE;
    private static final int MARKER_BYTES = 2;

    private JpegSegments() {}

    /**
     * Whether the end marker is missing. It is sought after the leading segments, as a thumbnail among them has its
     * own, and not at the file's end, where phones append a video.
     */
    static boolean isCutShort(byte[] bytes) {
        ByteBuffer jpeg = ByteBuffer.wrap(bytes);
        int at = MARKER_BYTES;
        while (at + 4 <= bytes.length && jpeg.getChar(at) >= FIRST_APP && jpeg.getChar(at) <= COMMENT) {
            at = next(jpeg, at);
        }
        return IntStream.range(at, bytes.length - 1).noneMatch(i -> jpeg.getChar(i) == END);
    }

    /** Webcams and Motion JPEG leave out the standard Huffman tables. Put first, they yield to any that follow. */
    static byte[] withDefaultHuffmanTables(byte[] bytes) {
        byte[] tables = standardHuffmanTables();
        return ByteBuffer.allocate(bytes.length + tables.length)
                .put(bytes, 0, MARKER_BYTES)
                .put(tables)
                .put(bytes, MARKER_BYTES, bytes.length - MARKER_BYTES)
                .array();
    }

    /** Those of T.81, annex K. stb's encoder writes all four in one segment, whatever the picture. */
    private static byte[] standardHuffmanTables() {
        byte[] sample;
        try (MemoryStack stack = stackPush()) {
            sample = OutputFiles.encode(sink -> stbi_write_jpg_to_func(sink, NULL, 1, 1, 3, stack.calloc(3), 90) != 0);
        }
        ByteBuffer jpeg = ByteBuffer.wrap(sample);
        int at = MARKER_BYTES;
        while (jpeg.getChar(at) != HUFFMAN_TABLES) {
            at = next(jpeg, at);
        }
        return Arrays.copyOfRange(sample, at, next(jpeg, at));
    }

    private static int next(ByteBuffer jpeg, int segment) {
        return segment + MARKER_BYTES + jpeg.getChar(segment + MARKER_BYTES);
    }
}
