package dev.ripplewing.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Sample ICC profiles. Their bytes are the characters of a string. */
final class Profiles {
    static final String SRGB_CURVE = parametric(3, 2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045);

    /** Takes (201, 80, 61) to (217, 69, 51). */
    static final String DISPLAY_P3 =
            rgb(SRGB_CURVE, 0.5151, 0.2412, -0.0011, 0.2920, 0.6922, 0.0419, 0.1571, 0.0666, 0.7841);

    private Profiles() {}

    /** {@code xyz} has the red, green and blue primaries. */
    static String rgb(String curve, double... xyz) {
        Map<String, String> tags = new LinkedHashMap<>();
        for (int i = 0; i < 3; i++) {
            tags.put("rgb".charAt(i) + "XYZ", "XYZ \0\0\0\0" + fixed(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]));
            tags.put("rgb".charAt(i) + "TRC", curve);
        }
        return of("RGB ", tags);
    }

    static String of(String space, Map<String, String> tags) {
        StringBuilder table = new StringBuilder(ints(tags.size()));
        StringBuilder data = new StringBuilder();
        int first = 128 + 4 + 12 * tags.size();
        tags.forEach((name, content) -> {
            table.append(name).append(ints(first + data.length(), content.length()));
            data.append(content).append("\0".repeat(-content.length() & 3));
        });
        String header = ints(first + data.length(), 0, 0x04000000) + "mntr" + space + "XYZ " + ints(0, 0, 0) + "acsp";
        return header + "\0".repeat(128 - header.length()) + table + data;
    }

    static String parametric(int function, double... parameters) {
        return "para" + ints(0, function << 16) + fixed(parameters);
    }

    static String sampled(int... entries) {
        StringBuilder curve = new StringBuilder("curv" + ints(0, entries.length));
        for (int entry : entries) {
            curve.append(ints(entry), 2, 4);
        }
        return curve.toString();
    }

    /** Big-endian. */
    static String ints(int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length);
        bytes.asIntBuffer().put(values);
        return new String(bytes.array(), ISO_8859_1);
    }

    private static String fixed(double... values) {
        return ints(DoubleStream.of(values)
                .mapToInt(value -> (int) Math.round(65536 * value))
                .toArray());
    }
}
