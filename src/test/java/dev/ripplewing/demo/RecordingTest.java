package dev.ripplewing.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.Headless;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.overlay.Notices;
import dev.ripplewing.scene.Event;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Meshes;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.view.Snapshot;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every frame that was drawn while recording must come back, pixel for pixel. */
@GpuTest
class RecordingTest {
    /** Not the shape that a render assumes. */
    private static final Size FRAME = new Size(60, 72);

    private final Gpu gpu = Rig.gpu();
    private final Notices notices =
            new Notices(new PrintWriter(Writer.nullWriter()), new PrintWriter(Writer.nullWriter()));
    private final LiveScene live = new LiveScene(
            gpu,
            new LiveScene.Loaded(SceneSource.preset("classic"), load(SceneSource.preset("classic"))),
            RecordingTest::load,
            notices);
    private final Map<Double, Pixels> frames = new TreeMap<>();
    private double time;

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        gpu.close();
    }

    @Test
    void throughPausesResetsChangesAndDroppedFiles() throws IOException {
        Path timed = Files.writeString(folder.resolve("timed.toml"), """
                [[drop]]
                [[drop]]
                time = 0.5
                [[change]]
                time = 0.07
                rain.rate = 200
                """);
        Path broken = Files.writeString(folder.resolve("broken.png"), "");
        live.record(folder.resolve("take.toml"));
        play(0.3);
        drag();
        live.change(scene -> scene.with("tick_rate=47").with("water.size=[2,1]"));
        drag();
        for (String solver : new String[] {"physical", "classic"}) {
            live.change(scene -> scene.with("water.solver=" + solver));
            play(0);
        }
        drag();
        live.pointer().press(new Vec2(0.4, 0.4));
        live.reset();
        drag();
        live.openDropped(timed.toString());
        play(0.05, 0.05, 0.05);
        live.openDropped(broken.toString());
        play(0);
        drag();
        live.openDropped(
                Files.writeString(folder.resolve("wall.obj"), Meshes.WALL).toString());
        play(0);
        drag();
        live.reset();
        play(0, 0.3, 0.3);
        assertReplays();
        assertThat(folder.resolve("take.toml")).content().contains("mesh.file = \"wall.obj\"");
    }

    @Test
    void withTheBoatAndButterfliesThatFleeThePointerAndShockwaves() {
        live.record(folder.resolve("take.toml"));
        live.openPreset("showcase");
        play(0.1);
        for (int tries = 0; tries < 100 && !isTowing(); tries++) {
            live.pointer().press(new Vec2(0.5 + tries % 10 * 0.06, 0.25 + Math.floorDiv(tries, 10) * 0.04));
        }
        assertThat(isTowing()).isTrue();
        live.pointer().move(new Vec2(0.2, 0.6));
        play(0.2);
        live.pointer().release();
        live.pointer().shock(new Vec2(0.95, 0.5));
        play(0.2);
        double gliding = time;
        for (int frame = 0; frame < 8; frame++) {
            live.pointer().move(new Vec2(0.3 + 0.05 * frame, 0.5));
            play(1 / 230.0);
        }
        live.pointer().leave();
        double left = time;
        play(0.2);
        assertReplays();
        assertThat(Scene.read(folder.resolve("take.toml")).events())
                .as("one for each tick that the eight frames touch")
                .filteredOn(event -> event.time() >= gliding && event.time() < left)
                .hasSizeBetween(2, 3);
    }

    @Test
    void withWallsThatAreDrawnAndErasedAndABodyThatIsDragged() throws IOException {
        Path crate = Files.writeString(folder.resolve("crate.toml"), "[[drop]]\nat = [0.2, 0.2]\n[[body]]\n");
        live.record(folder.resolve("take.toml"));
        play(0.05);
        live.toggleWallTool();
        live.pointer().press(new Vec2(0.2, 0.4));
        live.pointer().move(new Vec2(0.8, 0.45));
        live.pointer().release();
        play(0.1, 0.05);
        live.pointer().shock(new Vec2(0.2, 0.4));
        play(0.1);
        live.openDropped(crate.toString());
        play(0.05);
        live.pointer().press(new Vec2(0.5, 0.5));
        live.pointer().move(new Vec2(0.8, 0.5));
        assertThat(isTowing()).isTrue();
        play(0.1, 0.2);
        assertReplays();
        assertThat(Scene.read(folder.resolve("take.toml")).objects())
                .extracting(it -> it.span().end() < 1)
                .containsExactly(true, false);
    }

    private boolean isTowing() {
        return live.pointer().standIn(live.scene()).toToml().contains("\"tow\"");
    }

    private static Scene load(SceneSource source) {
        return Rig.with(source.read(), "water.grid=[64,64]", "view.quality=low", "butterflies.count=60");
    }

    private void drag() {
        live.pointer().press(new Vec2(0.3, 0.4));
        live.pointer().move(new Vec2(0.5, 0.6));
        play(0.031);
        live.pointer().move(new Vec2(0.7, 0.5));
        live.pointer().release();
        play(0.043, 0.011);
    }

    /** The frame before is forgotten: what was done since has the same time, and a replay shows it done. */
    private void play(double... steps) {
        frames.remove(time);
        for (double seconds : steps) {
            time += seconds;
            frames.put(time, Snapshot.of(gpu, cmd -> live.play(cmd, seconds, FRAME)));
        }
    }

    private void assertReplays() {
        live.endRecording();
        Scene take = Scene.read(folder.resolve("take.toml"));
        assertThat(take.events()).last().extracting(Event::time).isEqualTo(time);
        assertThat(SoftwareDefaults.lighten(take, take)).isEqualTo(take);
        try (Headless replay = Rig.open(take)) {
            frames.forEach((at, seen) -> assertThat(replay.advanceTo(at)
                            .picture(FRAME.width(), FRAME.height())
                            .rgba())
                    .as("at %s s", at)
                    .isEqualTo(seen.rgba()));
        }
    }
}
