package dev.ripplewing.backdrop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.render.Renderer;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Event;
import dev.ripplewing.scene.Mesh;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Stroke;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.sim.World;
import dev.ripplewing.testing.Golden;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Meshes;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.testing.Warnings;
import dev.ripplewing.view.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@GpuTest
class MeshPassTest {
    private static final Size FRAME = new Size(96, 128);

    private final Gpu gpu = Rig.gpu();
    private final World world = new World(gpu.owner(), Scene.defaults());
    private final Renderer renderer = new Renderer(gpu.owner());

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        gpu.close();
    }

    @Test
    void theTextureIsUprightAndTheWholeMeshShows() throws IOException {
        Pixels picture = draw(on(Meshes.WALL, (x, y) -> x < 8 && y < 8 ? 255 : 0), 0);
        assertThat(picture.get(22, 38, 0)).as("the top left").isGreaterThan(180);
        assertThat(List.of(picture.get(74, 38, 0), picture.get(22, 90, 0), picture.get(12, 38, 0)))
                .allMatch(level -> level < 100);
    }

    @Test
    void eachFaceHasTheColourOrTextureOfItsMaterial() throws IOException {
        Pictures.save(folder.resolve("green.png"), Pictures.paint(2, 2, (x, y, channel) -> channel == 1 ? 255 : 0));
        Pixels picture = draw(
                withMaterials(
                        "newmtl red\nKd 1 0 0\nnewmtl green\nKd 0 0 0\nmap_Kd green.png",
                        "usemtl red\nf 1/1 2/2 3/3\nusemtl green\nf 1/1 3/3 4/4"),
                0);
        assertThat(List.of(picture.get(74, 90, 0), picture.get(22, 38, 1))).allMatch(level -> level > 180);
        assertThat(List.of(picture.get(74, 90, 1), picture.get(22, 38, 0))).allMatch(level -> level < 100);
    }

    /** The second mesh has the options worked into its UVs. */
    @Test
    void aTexturesScaleAndOffsetActOnTheUvs() throws IOException {
        Pictures.save(folder.resolve("a.png"), Pictures.paint(16, 16, (x, y, channel) -> x < 8 && y < 4 ? 255 : 0));
        for (String clamp : List.of("on", "off")) {
            String map = "newmtl a\nmap_Kd -clamp " + clamp;
            Pixels byOptions = draw(withMaterials(map + " -s 3 2 1 -o -0.25 0.125 0 a.png", "f 1/1 2/2 3/3 4/4"), 0);
            Pixels byUvs = draw(
                    withMaterials(
                            map + " a.png",
                            "vt -0.25 0.125\nvt 2.75 0.125\nvt 2.75 2.125\nvt -0.25 2.125\nf 1/5 2/6 3/7 4/8"),
                    0);
            assertThat(Golden.shareDifferent(byOptions, byUvs, 3)).isZero();
            // There u is 0.25 and v 1.45: a repeat shows the texture's dark middle, and a clamp its white top.
            assertThat(byOptions.get(26, 53, 0) > 150).isEqualTo(clamp.equals("on"));
        }
    }

    @Test
    void aTextureThatIsMissingOrUnreadableLeavesTheColourAndANotice() throws IOException {
        Files.writeString(folder.resolve("bad.png"), "not a picture");
        Pixels coloured = draw(withMaterials("newmtl a\nKd 1 0 0", "f 1/1 2/2 3/3"), 0);
        for (String name : List.of("gone.png", "bad.png")) {
            Scene scene = withMaterials("newmtl a\nKd 1 0 0\nmap_Kd " + name, "f 1/1 2/2 3/3");
            assertThat(Warnings.during(() -> assertThat(draw(scene, 0).rgba()).isEqualTo(coloured.rgba())))
                    .singleElement()
                    .asString()
                    .contains(name);
        }
    }

    @Test
    void paletteUvsKeepTheirColourUnderRipplesAndANoticeSaysWhy() throws IOException {
        Scene palette = on(Meshes.WALL.replaceAll("vt .*", "vt 0.45 0.5"), (x, y) -> x < 8 ? 255 : 0);
        assertThat(Warnings.during(() -> draw(palette, 0)))
                .singleElement()
                .asString()
                .contains("can take no ripples");
        Pixels still = draw(palette, 0);
        assertThat(still.get(48, 64, 0)).isGreaterThan(180);
        assertThat(draw(palette.plus(new Drop(0, new Vec2(0.5, 0.5), 0.1, 0.08, Drop.Shape.GAUSSIAN)), 0.02)
                        .rgba())
                .isEqualTo(still.rgba());
    }

    /** The lamp is up and to the left. However the UVs are turned or mirrored, a bump is the same bump. */
    @Test
    void aBumpIsLitOnTheSideOfTheLampWhicheverWayTheUvsRun() throws IOException {
        Drop bump = new Drop(0, new Vec2(0.5, 0.5), 0.15, 0.08, Drop.Shape.GAUSSIAN);
        Pixels upright = draw(on(Meshes.WALL, (x, y) -> 128).plus(bump), 0.02);
        assertThat(upright.get(42, 64, 0)).isGreaterThan(upright.get(53, 64, 0) + 20);
        assertThat(upright.get(48, 58, 0)).isGreaterThan(upright.get(48, 69, 0) + 20);
        for (String face : List.of("1/2 2/3 3/4 4/1", "1/2 2/1 3/4 4/3", "4/4 3/3 2/2 1/1")) {
            Pixels other = draw(
                    on(Meshes.WALL.replaceAll("f .*", "f " + face), (x, y) -> 128)
                            .plus(bump),
                    0.02);
            assertThat(Golden.shareDifferent(other, upright, 3)).as(face).isZero();
        }
    }

    @Test
    void aClickRipplesThePlaceUnderThePointer() throws IOException {
        Scene globe = Rig.with(
                on(Meshes.globe(32, 16), (x, y) -> 128), "view.yaw=130", "mesh.pitch=-30", "water.grid=[256,256]");
        Pixels still = draw(globe, 0);
        world.pointer().press(new Vec2(60.0 / 96, 50.0 / 128));
        Pixels rippled = play(0.02);
        Pixels patched = Pictures.paint(
                96, 128, (x, y, channel) -> (Math.hypot(x - 60, y - 50) < 20 ? still : rippled).get(x, y, channel));
        assertThat(Golden.shareDifferent(rippled, still, 3)).isGreaterThan(0.002);
        assertThat(Golden.shareDifferent(patched, still, 3)).isZero();
    }

    @Test
    void aDragIsUnbrokenButForTheSeam() throws IOException {
        draw(on(Meshes.globe(32, 16), (x, y) -> 128), 0);
        List<Event> events = new ArrayList<>();
        world.pointer().onEvent(events::add);
        world.pointer().press(new Vec2(0, 0.47));
        world.pointer().move(new Vec2(1, 0.47));
        play(0.02);

        List<Stroke> strokes = events.stream().map(Stroke.class::cast).toList();
        assertThat(strokes)
                .allMatch(it ->
                        it.to().x() > it.from().x() && it.to().x() < it.from().x() + 0.021);
        // From 4 radii away, the eye sees 75.5 degrees to each side, give or take a face.
        assertThat(strokes.stream()
                        .mapToDouble(it -> it.to().x() - it.from().x())
                        .sum())
                .isBetween(2 * (75.5 - 11.25) / 360, 2 * (75.5 + 11.25) / 360);
    }

    /** On the corners of {@link Meshes#WALL}. */
    private Scene withMaterials(String mtl, String faces) throws IOException {
        Files.writeString(folder.resolve("mesh.mtl"), mtl);
        return on("mtllib mesh.mtl\n" + Meshes.WALL.replaceAll("f .*", faces));
    }

    private Scene on(String obj, IntBinaryOperator grey) throws IOException {
        Pixels texture = Pictures.paint(16, 16, (x, y, channel) -> grey.applyAsInt(x, y));
        return on(obj).with(Mesh.TEXTURE, Pictures.save(folder.resolve("texture.png"), texture));
    }

    private Scene on(String obj) throws IOException {
        return Rig.scene("water.grid=[64,64]", "view.quality=low", "mesh.pitch=0")
                .with(Mesh.FILE, Optional.of(Files.writeString(Files.createTempFile(folder, "", ".obj"), obj)));
    }

    private Pixels draw(Scene scene, double seconds) {
        world.restart(scene);
        world.setAspect(FRAME.aspect());
        return play(seconds);
    }

    private Pixels play(double until) {
        return Snapshot.of(gpu, cmd -> {
            world.advance(cmd, until, Long.MAX_VALUE);
            return renderer.draw(cmd, world, FRAME);
        });
    }
}
