package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.testing.Meshes;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** All of these are refused before Vulkan starts. */
@DisabledOnOs(OS.WINDOWS)
class FileConflictsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void makeInputs() throws IOException {
        for (String name : List.of("photo", "mask", "floor", "wing", "skin", "late07")) {
            OutputFiles.writePng(folder.resolve(name + ".png"), Pictures.paint(1, 1, (x, y, channel) -> 255));
        }
        Files.writeString(folder.resolve("wall.mtl"), "newmtl paint\nmap_Kd skin.png\n");
        Files.writeString(folder.resolve("wall.obj"), "mtllib wall.mtl\nusemtl paint\n" + Meshes.WALL);
        Files.writeString(folder.resolve("hull.obj"), Meshes.BARE);
        Files.writeString(folder.resolve("s.toml"), """
                picture.file = "photo.png"
                water = {shore = "mask.png", texture = "floor.png"}
                butterflies.texture = "wing.png"
                [[change]]
                time = 99
                picture.file = "late07.png"
                mesh.file = "wall.obj"
                [[body]]
                name = "raft"
                mesh = "hull.obj"
                at = [0.5, 0.5]
                """);
        Files.createSymbolicLink(folder.resolve("soft.png"), Path.of("photo.png"));
        Files.createSymbolicLink(folder.resolve("soft.mp4"), Path.of("photo.png"));
        Files.createSymbolicLink(folder.resolve("f3.npy"), Path.of("s.toml"));
        Files.createSymbolicLink(folder.resolve("dangling.png"), Path.of("new.png"));
        Files.createSymbolicLink(folder.resolve("here"), Path.of("."));
        Files.createLink(folder.resolve("hard.png"), folder.resolve("mask.png"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            render --out @photo.png                                     | would replace picture.file
            render --normal-out @mask.png                               | would replace water.shore
            render --out @floor.png                                     | would replace water.texture
            render --out @wing.png                                      | would replace butterflies.texture
            render --out @late07.png                                    | would replace picture.file
            render --out @skin.png                                      | would replace the mesh's file
            render --out @soft.png                                      | would replace picture.file
            render --out @hard.png                                      | would replace water.shore
            render --out @here/photo.png                                | would replace picture.file
            render --out @unmade/../photo.png                           | would replace picture.file
            render --frames 0..9 --out @late%02d.png                    | late07.png, which is an input
            render --frames 0..9 --out @unmade/../late0%d.png           | late07.png, which is an input
            render --frames 0..9 --height-out @f%d.npy                  | would replace the scene file
            render --frames 0..9 --out @soft.mp4                        | would replace picture.file
            render --frames 0..3 --atlas 2 --out @photo.png             | would replace picture.file
            bench --json @s.toml                                        | would replace the scene file
            bench --csv @wall.obj                                       | would replace mesh.file
            bench --csv @wall.mtl                                       | would replace the mesh's file
            bench --csv @hull.obj                                       | would replace body.mesh
            bench --mangohud @photo.png                                 | would replace picture.file
            demo --record @s.toml                                       | would replace the scene file
            render --out @new.png --normal-out @here/new.png            | name the same file
            render --out @new.png --normal-out @dangling.png            | name the same file
            render --out @new.png --normal-out @new.png/n.png           | needs a folder where --out writes
            render --frames 0..10 --out @a%d.png --normal-out @a1%d.png | a10.png. Give each its own
            render --frames 5..10 --out @%02d.png --normal-out @here/%d.png | 10.png. Give each its own
            bench --json @new.json --mangohud @here/new.json            | name the same file
            """)
    void isRefusedAndNothingChanges(String line, String message) throws IOException {
        List<String> before = listing();
        Program.Outcome outcome = Cli.run(line + " --scene @s.toml", folder);
        assertThat(outcome.err()).contains(message);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(listing()).isEqualTo(before);
    }

    @Test
    void namesThatOnlyLookAlikeAreAllowed() {
        FrameRange range = new FrameRange(0, 6, 30);
        assertThat(new FrameSequence(folder.resolve("late%02d.png"), range).existingFiles())
                .isEmpty();
        assertThat(new FrameSequence(folder.resolve("late%d.png"), new FrameRange(0, 9, 30)).existingFiles())
                .isEmpty();
        FrameSequence plain = new FrameSequence(folder.resolve("a%d.png"), range);
        assertThat(Stream.of("a1%d.png", "a%02d.png", "b/a%d.png"))
                .allMatch(name -> plain.sharedWith(new FrameSequence(folder.resolve(name), range))
                        .isEmpty());
    }

    private List<String> listing() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.map(file -> file + " " + file.toFile().length())
                    .sorted()
                    .toList();
        }
    }
}
