package dev.ripplewing.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.media.Heights;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.InflaterInputStream;

/** Reads zipped OpenEXR scan lines of three equal float channels, with none of the writer's code. */
public final class Exr {
    private static final int LINES_A_BLOCK = 16;

    private Exr() {}

    public static Heights read(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        ByteBuffer in = little(bytes);
        assertThat(in.getLong()).as("the magic number and version").isEqualTo(0x2_01312F76L);
        Map<String, byte[]> header = new HashMap<>();
        for (String name = text(in); !name.isEmpty(); name = text(in)) {
            text(in);
            header.put(name, sized(in));
        }
        ByteBuffer window = little(header.getOrDefault("dataWindow", new byte[0]));
        int width = window.getInt(8) + 1;
        int height = window.getInt(12) + 1;
        float[] values = new float[width * height];
        for (int top = 0; top < height; top += LINES_A_BLOCK) {
            ByteBuffer block = little(bytes).position((int) in.getLong());
            assertThat(block.getInt()).isEqualTo(top);
            int lines = Math.min(LINES_A_BLOCK, height - top);
            byte[] stored = sized(block);
            FloatBuffer floats = little(stored.length == 12 * width * lines ? stored : unzip(stored))
                    .asFloatBuffer();
            for (int line = 0; line < lines; line++) {
                float[][] channels = new float[3][width];
                Arrays.stream(channels).forEach(floats::get);
                assertThat(channels[0]).isEqualTo(channels[1]).isEqualTo(channels[2]);
                System.arraycopy(channels[0], 0, values, (top + line) * width, width);
            }
        }
        return new Heights(width, height, values);
    }

    /** What was deflated is the even bytes and then the odd ones, each as its difference from the one before. */
    private static byte[] unzip(byte[] stored) throws IOException {
        byte[] differences = new InflaterInputStream(new ByteArrayInputStream(stored)).readAllBytes();
        byte[] bytes = new byte[differences.length];
        int half = bytes.length / 2;
        int sum = 128;
        for (int i = 0; i < bytes.length; i++) {
            sum += differences[i] - 128;
            bytes[i % half * 2 + i / half] = (byte) sum;
        }
        return bytes;
    }

    private static String text(ByteBuffer in) {
        StringBuilder text = new StringBuilder();
        for (byte next = in.get(); next != 0; next = in.get()) {
            text.append((char) next);
        }
        return text.toString();
    }

    private static byte[] sized(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return bytes;
    }

    private static ByteBuffer little(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
