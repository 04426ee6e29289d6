package dev.ripplewing.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Meshes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading meshes, and casting rays at them. */
class ObjFileTest {
    private static final String WALL = Meshes.WALL;

    @TempDir
    Path folder;

    @Test
    void aFileAsProgramsSaveItGivesTheSameMesh() throws IOException {
        float[] clean = read(WALL).corners;
        for (String saved : List.of(
                "\uFEFF" + WALL.replace("\n", "\r\n"),
                "# Blender\nmtllib not here.mtl\no Wall\ng\nusemtl None\ns off\n" + WALL + "l 1 2\nf 1 2\nv 90 90 90",
                WALL.replace(" ", " \t").replace("\n", " # note\n"),
                WALL.replaceAll("(?m)^(v .*)$", "$1 0.5 0.5 0.5").replaceAll("(?m)^(vt .*)$", "$1 0"),
                WALL.replace("1/1/1 2/2/1 3/3/1 4/4/1", "-4/-4/-1 -3/-3/-1 \\\n-2/-2/-1 -1/-1/-1"),
                WALL.replace("1/1/1 2/2/1 3/3/1 4/4/1", "1/1 2/2 3/3 4/4"),
                WALL.replace("vn 0 0 1", "vn 0 0 0"),
                "# from C:\\Work\\\n" + WALL.replace("vt 0 0", "o C:\\Work\\\nvt 0 0 # D:\\"),
                WALL.replace("v -1", "v 431249.8")
                        .replace("v 1", "v 431250.4")
                        .replace(" -1 0", " 5412869.9 0")
                        .replaceAll("(?m)^(v \\S+) 1 0", "$1 5412870.5 0"),
                WALL.replace("\n", "\r"),
                WALL + "vt 50 50\n",
                WALL.replace("vn 0 0 1", "vn -nan(ind) nan -1.#IND00"),
                WALL.replaceAll("(?m)^v (\\S+) (\\S+) 0", "v $1e3 $2e3 250"),
                WALL.replace("vt 1", "vt 4").replace("vt 0", "vt 3"))) {
            assertThat(read(saved).corners).as(saved).containsExactly(clean, within(1e-6f));
        }
    }

    @Test
    void onePondCoversUvsThatRepeat() throws IOException {
        Triangles mesh = read(WALL.replace("vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1", "vt -1 0\nvt 3 0\nvt 3 2\nvt -1 2"));
        Vec2 onPond = headOn(mesh, 0, 0).orElseThrow();
        assertThat(mesh.pond.side()).isEqualTo(4);
        assertThat(mesh.pond.origin().x() + 4 * onPond.x()).isCloseTo(1, within(1e-6));
        assertThat(1 - mesh.pond.origin().y() - 4 * onPond.y()).isCloseTo(1, within(1e-6));
    }

    @Test
    void aConcaveFaceKeepsItsNotch() throws IOException {
        StringBuilder obj = new StringBuilder();
        for (String corner : List.of("0 0", "3 0", "3 3", "2 3", "2 1", "1 1", "1 3", "0 3")) {
            obj.append("v " + corner + " 0\nvt " + corner + "\n");
        }
        Triangles mesh = read(obj + "f 1/1 2/2 3/3 4/4 5/5 6/6 7/7 8/8");
        float third = (float) Math.sqrt(2) / 3;
        assertThat(IntStream.range(0, 9)
                        .filter(cell -> headOn(mesh, (cell % 3 - 1) * third, (Math.floorDiv(cell, 3) - 1) * third)
                                .isEmpty()))
                .containsExactly(4, 7);
    }

    @Test
    void missingNormalsAreSmoothOnACurveAndSharpAtACrease() throws IOException {
        Triangles globe = read(Meshes.globe(32, 16));
        int onEquator = 2 * (8 * 32 + 5);
        for (int axis = 0; axis < 3; axis++) {
            assertThat(Math.abs(globe.get(onEquator, 2, Triangles.NORMAL + axis)))
                    .isCloseTo(Math.abs(globe.get(onEquator, 2, Triangles.POSITION + axis)), within(0.01f));
        }
        Triangles folded = read(WALL.replace("/1 ", " ").replace("4/4/1", "4/4") + "v 1 -1 -2\nv 1 1 -2\nf 2 5 6 3");
        assertThat(IntStream.range(0, 6).mapToObj(i -> folded.get(i / 3, i % 3, Triangles.NORMAL + 2)))
                .containsOnly(1f);
    }

    @Test
    void aShapeKeepsItsUnitsAndWindingAndNeedsNoUvs() throws IOException {
        Path file = Files.writeString(folder.resolve("hull.obj"), "v 5412869.9 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3");
        assertThat(ObjFile.readShape(file)).containsExactly(5412869.9, 0, 0, 1, 0, 0, 0, 2, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v 0 0 0;v 1 0 0;v 0 1 0;f 1 2 3                   | has no UVs
            glTF                                              | has no faces
            v 0 0 0;v 1 0 0;f 1 2 3                           | line 3: a face names a vertex
            v 0 0 0;vt 0 0;f 1/1 1/-5 1/1                     | line 3: a face names a UV
            v 0 0 0;v 1 0                                     | line 2: a coordinate is missing
            v 0 NaN 0                                         | line 1: a coordinate is missing or is no finite
            v 0 0 0;v 0,5 0,5 1                               | line 2: cannot be read
            """)
    void aBadFileIsRefusedWithTheReason(String lines, String reason) {
        assertThatThrownBy(() -> read(lines.replace(';', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("mesh.obj", reason);
    }

    @Test
    void tooManyTrianglesAreRefused() {
        String face = "f" + " 1".repeat(1002) + "\n";
        assertThatThrownBy(() -> read("v 0 0 0\n" + face.repeat(1251)))
                .hasMessageContaining("line 1252: the mesh is over the limit of 1250000 triangles");
    }

    @Test
    void aRayFindsTheLongitudeAndLatitudeWhereItFirstMeetsAGlobe() throws IOException {
        Bvh globe = new Bvh(read(Meshes.globe(128, 64)));
        SplittableRandom random = new SplittableRandom(1);
        for (int ray = 0; ray < 2000; ray++) {
            double u = random.nextDouble(0.01, 0.99);
            double v = random.nextDouble(0.1, 0.9);
            Vector3f point =
                    new Vector3f(0, 0, 1).rotateX((float) (Math.PI * (v - 0.5))).rotateY((float) (2 * Math.PI * u));
            Vector3f eye = new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat()).fma(4, point);
            Vec2 hit = globe.pick(eye, point.sub(eye)).orElseThrow();
            assertThat(hit.x()).isCloseTo(u, within(5e-4));
            assertThat(hit.y()).isCloseTo(v, within(5e-4));
            assertThat(globe.pick(eye, point.negate())).isEmpty();
        }
    }

    private static Optional<Vec2> headOn(Triangles mesh, float x, float y) {
        return new Bvh(mesh).pick(new Vector3f(x, y, 2), new Vector3f(0, 0, -1));
    }

    private Triangles read(String text) throws IOException {
        return ObjFile.read(Files.writeString(folder.resolve("mesh.obj"), text));
    }
}
