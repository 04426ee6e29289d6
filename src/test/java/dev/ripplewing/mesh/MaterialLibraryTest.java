package dev.ripplewing.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Meshes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a mesh takes from its .mtl files. */
class MaterialLibraryTest {
    private static final String FACE = "f 1/1 2/2 3/3\n";
    private static final String CORNERS = Meshes.WALL.replaceAll("f .*\n", "");

    @TempDir
    Path folder;

    @Test
    void facesAreGroupedByTheirOwnMaterial() throws IOException {
        Path red = touch("red.png");
        Triangles mesh = read(
                "newmtl unused\nmap_Kd gone.png\nnewmtl Material #1\nKd 0.5\nnewmtl Material #2\nKd 0 0.25 1 # blue\nnewmtl c\nmap_Kd red.png",
                "usemtl Material #2\n" + FACE + "usemtl Material #1\n" + FACE + "usemtl C\n" + FACE
                        + "usemtl Material #2\n" + FACE);
        assertThat(mesh.parts)
                .containsExactly(
                        new Triangles.Part(
                                0, 2, new Material(Optional.of(new Vector3f(0, 0.25f, 1)), Optional.empty()), true),
                        new Triangles.Part(2, 1, new Material(Optional.of(new Vector3f(0.5f)), Optional.empty()), true),
                        new Triangles.Part(
                                3,
                                1,
                                new Material(
                                        Optional.empty(),
                                        Optional.of(new TextureMap(red, new Vec2(1, 1), new Vec2(0, 0), false, 0, 1))),
                                true));
        assertThat(mesh.materialNotices).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            red bricks.png          | map_Kd C:\\art\\red bricks.png
            maps/red.png            | map_Kd C:\\art\\maps\\red.png
            maps/red.png            | MAP_KD .\\Maps\\\\RED.PNG
            red.png                 | map_Kd "/home/art/red.png"
            red.png                 | map_Kd red.png # a note
            red #2.png              | map_Kd red #2.png
            2.png                   | map_Kd -s 1 1 2.png
            1 red.png               | map_Kd -bm 1 -imfchan l -blendu off -s 1 1 1 1 red.png
            -red.png                | map_Kd -red.png
            """)
    void aTextureIsFoundAsAnotherMachineNamedIt(String file, String statement) throws IOException {
        Path texture = touch(file);
        Triangles mesh = read("\uFEFFnewmtl a\r\n\t" + statement + "\r\n", FACE);
        assertThat(mesh.parts.get(0).material().texture().orElseThrow().file().toRealPath())
                .isEqualTo(texture.toRealPath());
    }

    @Test
    void aTexturesOptionsAreRead() throws IOException {
        Path red = touch("red.png");
        Triangles mesh =
                read("newmtl a\nmap_Kd -o .5 -0.25 0 -s 4 -clamp ON -mm 0.1 8e-1 red.png", "usemtl a\n" + FACE);
        assertThat(mesh.parts.get(0).material().texture())
                .contains(new TextureMap(red, new Vec2(4, 1), new Vec2(0.5, -0.25), true, 0.1, 0.8));
    }

    /** A semicolon stands for a new line. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            newmtl a;map_Kd gone.png     | usemtl a                 | names gone.png, which is missing
            newmtl a                     | mtllib gone.mtl;usemtl b | names gone.mtl, which is missing
            newmtl a                     | usemtl b                 | uses the material b
            newmtl a;newmtl b            | s off                    | has no usemtl line
            newmtl a;Kd 0,8 0,1 0,1      | usemtl a                 | Kd 0,8 0,1 0,1 is not used
            newmtl a                     | v 0 0 0 1 0 0            | has vertex colours
            """)
    void whatIsNotDrawnGivesOneNotice(String mtl, String obj, String notice) throws IOException {
        Triangles mesh = read(mtl.replace(';', '\n'), obj.replace(';', '\n') + "\n" + FACE);
        assertThat(mesh.parts.get(0).material()).isEqualTo(Material.NONE);
        assertThat(mesh.materialNotices).singleElement().asString().contains(notice);
    }

    @Test
    void everyFileThatAMeshNamesIsListed() throws IOException {
        Path first =
                Files.writeString(folder.resolve("my first.mtl"), "newmtl a\nmap_Kd a.png\nnewmtl b\nmap_Kd gone.png");
        Path second = Files.writeString(folder.resolve("second.mtl"), "newmtl c\nmap_Kd -s 2 2 c.png");
        Path obj = Files.writeString(folder.resolve("mesh.obj"), "mtllib my first.mtl second.mtl\n" + Meshes.WALL);
        List<Path> all = List.of(obj, first, touch("a.png"), second, touch("c.png"));
        assertThat(ObjFile.files(obj)).isEqualTo(all);
    }

    private Path touch(String name) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.resolveSibling(""));
        return Files.createFile(file);
    }

    private Triangles read(String mtl, String faces) throws IOException {
        Files.writeString(folder.resolve("my mesh.mtl"), mtl);
        return ObjFile.read(Files.writeString(folder.resolve("mesh.obj"), "mtllib My Mesh.MTL\n" + CORNERS + faces));
    }
}
