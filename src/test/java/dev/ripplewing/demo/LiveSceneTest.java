package dev.ripplewing.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.overlay.Notices;
import dev.ripplewing.scene.Mesh;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Meshes;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.view.Snapshot;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that are dropped on the window. */
@GpuTest
class LiveSceneTest {
    private final StringWriter errors = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void aPictureAMeshOrASceneIsTakenAndABadOneLeavesWhatWasThere() throws IOException {
        Path photo = folder.resolve("my photo.png");
        OutputFiles.writePng(photo, new Pixels(1, 1, new byte[] {(byte) 200, 100, 50, -1}));
        Path broken = Files.writeString(folder.resolve("broken.jpg"), "not a picture");
        Path wrong =
                Files.writeString(folder.resolve("wrong.toml"), "water.grid = [16, 16]\nwater.texture = 'broken.jpg'");
        Path right = Files.writeString(folder.resolve("right.TOML"), "water.grid = [24, 24]");
        try (Gpu gpu = Rig.gpu()) {
            var first = new LiveScene.Loaded(SceneSource.preset("classic"), Rig.scene("water.grid=[32,32]"));
            LiveScene live = live(gpu, first);
            draw(gpu, live);

            for (Path file : List.of(photo, broken, wrong, folder.resolve("absent.toml"))) {
                live.openDropped(file.toString());
                assertThat(Arrays.copyOf(draw(gpu, live).rgba(), 3))
                        .as("after " + file)
                        .containsExactly(200, 100, 50);
                assertThat(live.sceneName()).isEqualTo("classic");
            }
            assertThat(errors.toString()).contains("broken.jpg is not a PNG", "there is no file");

            Path mesh = Files.writeString(folder.resolve("Wall.OBJ"), Meshes.WALL);
            live.openDropped(mesh.toString());
            Pixels tiled = draw(gpu, live);
            assertThat(tiled.get(8, 8, 2)).as("blue tiles").isGreaterThan(tiled.get(8, 8, 0));
            live.openDropped(photo.toString());
            draw(gpu, live);
            live.openDropped(
                    Files.writeString(folder.resolve("bare.obj"), Meshes.BARE).toString());
            Pixels textured = draw(gpu, live);
            assertThat(textured.get(8, 8, 0)).as("the photo's orange").isGreaterThan(textured.get(8, 8, 2));
            assertThat(live.scene().get(Mesh.FILE)).contains(mesh);
            assertThat(errors.toString()).contains("bare.obj has no UVs");

            live.openDropped(right.toString());
            draw(gpu, live);
            assertThat(live.scene()).isEqualTo(Scene.read(right));
            live.reset();
            assertThat(live.scene()).isEqualTo(first.scene());
        }
    }

    @Test
    void aFileIsReadAnewWhenDroppedAgainAndNeedNotOutlastItsDrop() throws IOException {
        Path photo = folder.resolve("photo.png");
        try (Gpu gpu = Rig.gpu()) {
            LiveScene live =
                    live(gpu, new LiveScene.Loaded(SceneSource.preset("classic"), Rig.scene("water.grid=[32,32]")));
            draw(gpu, live);
            for (byte red : new byte[] {10, 90}) {
                OutputFiles.writePng(photo, new Pixels(1, 1, new byte[] {red, 0, 0, -1}));
                live.openDropped(photo.toString());
                assertThat(draw(gpu, live).get(0, 0, 0)).isEqualTo(red);
            }
            Files.delete(photo);
            for (Path gone : List.of(photo, folder.resolve("other.png"), folder.resolve("other.obj"))) {
                live.openDropped(gone.toString());
                assertThat(draw(gpu, live).get(0, 0, 0)).isEqualTo(90);
                assertThat(errors.toString()).contains("there is no file " + gone);
            }
        }
    }

    private LiveScene live(Gpu gpu, LiveScene.Loaded first) {
        return new LiveScene(
                gpu,
                first,
                SceneSource::read,
                new Notices(new PrintWriter(new StringWriter()), new PrintWriter(errors)));
    }

    private static Pixels draw(Gpu gpu, LiveScene live) {
        return Snapshot.of(gpu, cmd -> live.play(cmd, 0.05, new Size(16, 16)));
    }
}
