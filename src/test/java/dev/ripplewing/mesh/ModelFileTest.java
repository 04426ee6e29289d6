package dev.ripplewing.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Gltf;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelFileTest {
    private static final String BOX = Gltf.boxes(new double[] {0, 0, 0, 1, 1, 1});

    @TempDir
    Path folder;

    @Test
    void nodesAreAppliedInOrderAndFarModelsStayPrecise() throws IOException {
        String json = Gltf.boxes(new double[] {2, 0, 0, 0.001, 1, 3})
                .replace(
                        "{\"children\"",
                        "{\"translation\": [5000000, 0, 0], \"rotation\": [0, 0.70710678, 0, 0.70710678], \"children\"");
        Model model = ModelFile.read(Gltf.write(folder, json));
        // A quarter turn about y takes +x to -z.
        assertThat(new Vector3d(model.low()).add(model.origin()).distance(4_999_998.5, -0.5, -2.0005))
                .isLessThan(1e-4);
        assertThat(new Vector3d(model.high()).add(model.origin()).distance(5_000_001.5, 0.5, -1.9995))
                .isLessThan(1e-4);
    }

    @Test
    void binaryEmbeddedAndMarkedFilesGiveTheSameModel() throws IOException {
        float[] expected = ModelFile.read(Gltf.write(folder, BOX)).parts().get(0).vertices;
        byte[] json = BOX.replace("\"uri\": \"box%20data.bin\",", "").getBytes(StandardCharsets.UTF_8);
        ByteBuffer glb = ByteBuffer.allocate(28 + json.length + 148).order(ByteOrder.LITTLE_ENDIAN);
        glb.putInt(0x46546C67)
                .putInt(2)
                .putInt(glb.capacity())
                .putInt(json.length)
                .putInt(0x4E4F534A)
                .put(json)
                .putInt(148)
                .putInt(0x004E4942)
                .put(Gltf.data());
        String embedded = "\uFEFF"
                + BOX.replace(
                        "box%20data.bin",
                        "data:application/octet-stream;base64,"
                                + Base64.getEncoder().encodeToString(Gltf.data()));
        for (Path file : List.of(
                Files.write(folder.resolve("a.GLB"), glb.array()),
                Files.writeString(folder.resolve("b.gltf"), embedded))) {
            assertThat(ModelFile.read(file).parts().get(0).vertices).containsExactly(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            "count": 8, "type": "VEC3" | "count": 5, "type": "VEC3"     | and only 5 vertices
            "count": 36                | "count": 300                   | reaches past the end of bufferViews[1]
            "count": 36                | "count": 30000000              | the limit is 4000000 triangles
            "mesh": 0                  | "mesh": 7                      | nodes[1] refers to meshes[7], and the file has 1
            "mesh": 0                  | "mesh": 0, "children": [0]     | form a cycle
            "mesh": 0                  | "mesh": "first"                | nodes[1].mesh must be a whole number
            box%20data                 | gone                           | it needs gone.bin, which is missing
            "2.0"}                     | "1.0"}                         | Export it as glTF 2.0
            "scenes"                   | scenes                         | JSON is broken
            "scenes" | "extensionsRequired": ["KHR_draco_mesh_compression"], "scenes" | without Draco compression
            "scenes" | "extensionsRequired": ["EXT_meshopt_compression"], "scenes"    | EXT_meshopt_compression
            """)
    void whatIsWrongIsNamed(String right, String wrong, String complaint) throws IOException {
        Path file = Gltf.write(folder, BOX.replace(right, wrong));
        assertThatThrownBy(() -> ModelFile.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("level.gltf", complaint);
    }

    @Test
    void aPostIsAWallABridgeIsNothingAndAnIslandOnTheBedIsLand() throws IOException {
        Model level = ModelFile.read(Gltf.write(
                folder,
                Gltf.boxes(
                        new double[] {5, -2.5, 5, 10, 1, 10},
                        new double[] {2.05, 0, 2.05, 0.02, 6, 0.02},
                        new double[] {5, 2, 5, 10, 0.2, 2},
                        new double[] {8, -1, 8, 2, 4, 2},
                        new double[] {2, -1.5, 8, 2, 2, 2})));
        float[] depths = DepthRaster.of(level, new Vector3d(), new Vec2(0.1, 0.1), new Size(110, 100));
        ToDoubleBiFunction<Integer, Integer> at = (x, z) -> depths[z * 110 + x];
        assertThat(List.of(
                        at.applyAsDouble(20, 20),
                        at.applyAsDouble(22, 20),
                        at.applyAsDouble(50, 50),
                        at.applyAsDouble(80, 80),
                        at.applyAsDouble(20, 80),
                        at.applyAsDouble(105, 50)))
                .containsExactly(0.0, 2.0, 2.0, 0.0, 0.5, Double.POSITIVE_INFINITY);
    }

    @Test
    void anObjLevelNeedsNoUvsAndKeepsItsMetres() throws IOException {
        Model model = ModelFile.read(
                Files.writeString(folder.resolve("a.obj"), "v 10 -1 0\nv 14 -1 0\nv 10 2 -3\nf 1 2 3\n"));
        assertThat(model.low().distance(10, -1, -3) + model.high().distance(14, 2, 0))
                .isLessThan(1e-5f);
    }
}
