package dev.ripplewing.cli;

import dev.ripplewing.media.ExrFiles;
import dev.ripplewing.media.Flipbook;
import dev.ripplewing.media.HeightMaps;
import dev.ripplewing.media.Heights;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code render} that save the water itself, as height and normal maps. */
final class MapOptions {
    private static final int STRONGEST = 1000;

    @Option(
            names = "--height-out",
            paramLabel = "F.exr",
            description = "Where to save the heights, in metres: OpenEXR, or F.npy for NumPy float32 of shape (H, W). "
                    + "With --frames: DIR/%%04d.exr.")
    @Nullable
    Path heightOut;

    @Option(
            names = "--normal-out",
            paramLabel = "F.png",
            description = "Where to save a tangent-space normal map. With --frames: DIR/%%04d.png.")
    @Nullable
    Path normalOut;

    @Option(
            names = "--normal-green",
            paramLabel = "up|down",
            description = "up, the default, for Unity, Godot and Blender (OpenGL); down for Unreal (DirectX).")
    HeightMaps.Green green = HeightMaps.Green.UP;

    @Option(names = "--normal-strength", paramLabel = "X", description = "Multiplies the slopes. Default: 1.")
    double strength = 1;

    @Option(names = "--map-size", paramLabel = "WxH", description = "Of height and normal maps. Default: water.grid.")
    @Nullable
    String size;

    /** {@code tiled} holds the maps to one size, even if the scene changes its grid as it plays. */
    List<RenderOutput<?>> outputs(Scene scene, boolean tiled) {
        if (!(strength >= 0 && strength <= STRONGEST)) {
            throw new BadInputException("--normal-strength must be from 0 to " + STRONGEST + ", not " + strength);
        }
        Size first = size == null ? scene.get(Water.GRID) : SceneOptions.size("--map-size", size);
        Size fixed = tiled || size != null ? first : null;
        List<RenderOutput<?>> outputs = new ArrayList<>();
        if (heightOut != null) {
            outputs.add(new RenderOutput<Heights>(
                            "--height-out",
                            heightOut,
                            first,
                            frame -> heights(frame, fixed),
                            RenderOutput.hasExtension(heightOut, ".exr") ? ExrFiles::write : OutputFiles::writeNpy,
                            Flipbook::ofHeights)
                    .requireExtension(".npy", ".exr"));
        }
        if (normalOut != null) {
            outputs.add(new RenderOutput<Pixels>(
                            "--normal-out",
                            normalOut,
                            first,
                            frame -> normals(frame, fixed),
                            OutputFiles::writePng,
                            Flipbook::ofPixels)
                    .requireExtension(".png"));
        }
        return outputs;
    }

    private Supplier<Pixels> normals(Readback frame, @Nullable Size fixed) {
        Supplier<Heights> heights = heights(frame, fixed);
        Vec2 pond = frame.renderer().scene().get(Water.SIZE);
        boolean wraps = wraps(frame);
        return () -> HeightMaps.normals(heights.get(), pond, strength, green, wraps);
    }

    private static Supplier<Heights> heights(Readback frame, @Nullable Size fixed) {
        Heights heights = frame.heights();
        boolean wraps = wraps(frame);
        return () -> fixed == null ? heights : HeightMaps.resized(heights, fixed, wraps);
    }

    private static boolean wraps(Readback frame) {
        return frame.renderer().scene().get(Water.EDGES) == Water.Edges.WRAP;
    }
}
