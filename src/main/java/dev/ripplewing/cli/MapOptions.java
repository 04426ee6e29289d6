package dev.ripplewing.cli;

import dev.ripplewing.Headless;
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
    List<Product<?>> products(Scene scene, boolean tiled) {
        if (!(strength >= 0 && strength <= STRONGEST)) {
            throw new BadInputException("--normal-strength must be from 0 to " + STRONGEST + ", not " + strength);
        }
        Size first = size == null ? scene.get(Water.GRID) : SceneOptions.size("--map-size", size);
        Size fixed = tiled || size != null ? first : null;
        List<Product<?>> products = new ArrayList<>();
        if (heightOut != null) {
            products.add(new Product<Heights>(
                    Product.named("--height-out", heightOut, ".npy", ".exr"),
                    first,
                    renderer -> heights(renderer, fixed),
                    Product.isNamed(heightOut, ".exr") ? ExrFiles::write : OutputFiles::writeNpy,
                    Flipbook::ofHeights));
        }
        if (normalOut != null) {
            products.add(new Product<>(
                    Product.named("--normal-out", normalOut, ".png"),
                    first,
                    renderer -> normals(renderer, fixed),
                    OutputFiles::writePng,
                    Flipbook::ofPixels));
        }
        return products;
    }

    private Supplier<Pixels> normals(Headless renderer, @Nullable Size fixed) {
        Supplier<Heights> heights = heights(renderer, fixed);
        Vec2 pond = renderer.scene().get(Water.SIZE);
        return () -> HeightMaps.normals(heights.get(), pond, strength, green);
    }

    private static Supplier<Heights> heights(Headless renderer, @Nullable Size fixed) {
        Heights heights = renderer.heights();
        return () -> fixed == null ? heights : HeightMaps.resized(heights, fixed);
    }
}
