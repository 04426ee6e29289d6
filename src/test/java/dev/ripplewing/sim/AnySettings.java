package dev.ripplewing.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.media.Heights;
import dev.ripplewing.render.Renderer;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Event;
import dev.ripplewing.scene.Level;
import dev.ripplewing.scene.Mesh;
import dev.ripplewing.scene.Rain;
import dev.ripplewing.scene.RandomScenes;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Meshes;
import dev.ripplewing.testing.Pictures;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.util.introspection.FieldSupport;

/** Plays random scenes, and looks for heights and light that are not finite. */
public final class AnySettings {
    private static final int TICKS = 12;
    private static final List<Size> FRAMES = List.of(new Size(32, 18), new Size(32, 18), new Size(1, 7));
    private static final int[] HALF_FLOAT_EXPONENTS = {0x1F << 10, 0x1F << 26};
    private static final int[] PACKED_EXPONENTS = {0x1F << 6, 0x1F << 17, 0x1F << 27};

    private final Gpu gpu;
    private final World world;
    private final Renderer renderer;
    private final Path picture;
    private final Path mesh;
    private int refused;

    public AnySettings(Gpu gpu, Path folder) throws IOException {
        this.gpu = gpu;
        world = new World(gpu.owner(), Scene.defaults());
        renderer = new Renderer(gpu.owner());
        picture = Pictures.save(folder.resolve("p.png"), Pictures.paint(9, 5, (x, y, channel) -> x == y ? 0 : 255))
                .orElseThrow();
        mesh = Files.writeString(folder.resolve("m.obj"), Meshes.globe(6, 4));
    }

    /** A failure lists each bad scene, cut down to the settings and events that it takes. */
    public void assertRefusedOrFinite(int firstSeed, int count) {
        List<String> faults = new ArrayList<>();
        for (int seed = firstSeed; seed < firstSeed + count && faults.size() < 8; seed++) {
            var random =
                    new RandomScenes(seed, setting -> setting == Mesh.FILE || setting == Level.FILE ? mesh : picture);
            Scene scene = affordable(random.settings(seed % 2 == 0 ? 0.3 : 0.8));
            scene = scene.plus(random.events(6, TICKS / scene.get(Settings.TICK_RATE)).stream()
                    .filter(event -> !(event instanceof Change))
                    .toList());
            Size frame = FRAMES.get(seed % FRAMES.size());
            String fault = fault(scene, frame);
            if (!fault.isEmpty()) {
                faults.add("# Seed " + seed + " at " + frame + ": " + fault + "\n" + cutDown(scene, frame));
            }
        }
        assertThat(faults).isEmpty();
        assertThat(refused).as("scenes refused").isLessThan(count / 2);
    }

    /** What is not finite once a scene has played. Empty if all is, or if the scene was refused. */
    public String fault(Scene scene, Size frame) {
        try {
            world.restart(scene);
            gpu.run(cmd -> world.advance(cmd, 0, 0)); // a solver refuses some settings only as it is built
        } catch (BadInputException e) {
            refused++;
            return "";
        }
        gpu.run(cmd -> world.advance(cmd, (TICKS + 0.5) / scene.get(Settings.TICK_RATE), Long.MAX_VALUE));
        Heights heights = gpu.fetch((owner, cmd) -> world.ripples().download(owner, cmd));
        if (!IntStream.range(0, heights.metres().length).allMatch(i -> Float.isFinite(heights.metres()[i]))) {
            return "heights";
        }
        return lightIsFinite(frame) ? "" : "light";
    }

    /** The picture's eight bits would hide it, and so would the average over jittered frames. This reads the light before either. */
    private boolean lightIsFinite(Size frame) {
        return gpu.fetch((owner, cmd) -> {
            renderer.draw(cmd, world, frame);
            String field = AntiAliasing.of(world.scene()) == AntiAliasing.JITTERED
                    ? "jittered.occlusion.shadowed"
                    : "hdr.light";
            Image light = FieldSupport.extraction().fieldValue("images.value." + field, Image.class, renderer);
            int[] exponents = light.format() == Format.PACKED_FLOAT ? PACKED_EXPONENTS : HALF_FLOAT_EXPONENTS;
            Buffer copy = Transfers.download(owner, cmd, light);
            return () -> {
                IntBuffer words = copy.read().asIntBuffer();
                return IntStream.range(0, words.limit())
                        .noneMatch(i -> IntStream.of(exponents).anyMatch(bits -> (words.get(i) & bits) == bits));
            };
        });
    }

    /** Only what costs time is held down. */
    private static Scene affordable(Scene scene) {
        Size grid = scene.get(Water.GRID);
        boolean physical = scene.get(Water.SOLVER) == Water.Solver.PHYSICAL;
        return scene.with(
                        Water.GRID,
                        physical && grid.width() > 1
                                ? new Size(64, grid.height() == 1 ? 128 : 64)
                                : new Size(Math.min(grid.width(), 50), Math.min(grid.height(), 37)))
                .with(Butterflies.COUNT, Math.min(scene.get(Butterflies.COUNT), 40))
                .with(Rain.RATE, Math.min(scene.get(Rain.RATE), 2000 * scene.get(Settings.TICK_RATE)));
    }

    private Scene cutDown(Scene bad, Size frame) {
        Scene scene = bad;
        for (Event event : bad.events()) {
            Scene fewer = scene.withEvents(
                    scene.events().stream().filter(it -> !it.equals(event)).toList());
            scene = fault(fewer, frame).isEmpty() ? scene : fewer;
        }
        for (Setting<?> setting : Settings.all()) {
            if (scene.has(setting) && setting != Water.GRID) {
                Scene plainer = affordable(scene.copying(setting, Scene.defaults()));
                scene = fault(plainer, frame).isEmpty() ? scene : plainer;
            }
        }
        return Change.between(0, Scene.defaults(), scene, false).settings().plus(scene.events());
    }
}
