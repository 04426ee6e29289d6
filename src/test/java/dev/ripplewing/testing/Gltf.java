package dev.ripplewing.testing;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes small glTF files of boxes, with the buffer beside them. */
public final class Gltf {
    /** A box of side 1 is the one mesh, and NODES stands for the nodes, of which the first is the root. */
    private static final String TEMPLATE = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [NODES],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 2}, "indices": 1, "material": 0}]}],
             "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.8, 0.1, 0.1, 1]}}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 8, "type": "VEC3"},
                           {"bufferView": 1, "componentType": 5121, "count": 36, "type": "SCALAR"},
                           {"bufferView": 2, "componentType": 5121, "normalized": true, "count": 8, "type": "VEC2"}],
             "bufferViews": [{"buffer": 0, "byteLength": 96}, {"buffer": 0, "byteOffset": 96, "byteLength": 36},
                             {"buffer": 0, "byteOffset": 132, "byteLength": 16}],
             "buffers": [{"uri": "box%20data.bin", "byteLength": 148}]}
            """;

    private static final byte[] TRIANGLES = {
        0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5
    };

    private Gltf() {}

    /** Each box is its centre and its size. */
    public static String boxes(double[]... boxes) {
        String children =
                IntStream.rangeClosed(1, boxes.length).boxed().toList().toString();
        return TEMPLATE.replace(
                "NODES",
                "{\"children\": " + children + "}"
                        + Stream.of(boxes)
                                .map(it -> ", {\"mesh\": 0, \"translation\": " + Arrays.toString(Arrays.copyOf(it, 3))
                                        + ", \"scale\": " + Arrays.toString(Arrays.copyOfRange(it, 3, 6)) + "}")
                                .collect(Collectors.joining()));
    }

    public static byte[] data() {
        ByteBuffer bytes = ByteBuffer.allocate(148).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, 24).forEach(i -> bytes.putFloat((((i / 3) >> (i % 3)) & 1) - 0.5f));
        bytes.put(TRIANGLES);
        IntStream.range(0, 8).forEach(corner -> bytes.put((byte) -(corner & 1)).put((byte) -(corner >> 2)));
        return bytes.array();
    }

    public static Path write(Path folder, String json) throws IOException {
        Files.write(folder.resolve("box data.bin"), data());
        return Files.writeString(folder.resolve("level.gltf"), json);
    }
}
