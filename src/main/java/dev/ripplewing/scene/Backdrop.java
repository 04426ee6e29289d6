package dev.ripplewing.scene;

import java.nio.file.Path;
import java.util.Optional;

/** What the camera looks at. {@link #of} is the one place that decides it. Later releases may add kinds. */
public sealed interface Backdrop {
    /** A translucent plane over a tiled pool. */
    record Pool(Optional<Path> texture) implements Backdrop {}

    /** The realistic pond among stones and plants. */
    record GardenPond() implements Backdrop {}

    /** Realistic water that reaches the horizon, round a level. */
    record OpenWater() implements Backdrop {}

    /** The pond from straight above, coloured by height, beside a scale. */
    record HeightColors() implements Backdrop {}

    /** A picture that covers the frame. */
    record FlatPicture(Path file) implements Backdrop {}

    /** A mesh, with the pond laid over it by its texture coordinates. */
    record TexturedMesh(Path file, Optional<Path> texture) implements Backdrop {}

    /** A picture comes first, then a mesh, then a level unless it is shaded by height, and otherwise {@code water.shading} decides. */
    static Backdrop of(Scene scene) {
        if (scene.get(Picture.FILE).isPresent()) {
            return new FlatPicture(scene.get(Picture.FILE).get());
        }
        if (scene.get(Mesh.FILE).isPresent()) {
            return new TexturedMesh(scene.get(Mesh.FILE).get(), scene.get(Mesh.TEXTURE));
        }
        if (Level.isPresent(scene) && scene.get(Water.SHADING) != Water.Shading.HEIGHT) {
            return new OpenWater();
        }
        return switch (scene.get(Water.SHADING)) {
            case CLASSIC -> new Pool(scene.get(Water.TEXTURE));
            case REALISTIC -> new GardenPond();
            case HEIGHT -> new HeightColors();
        };
    }

    /** Whether its light goes beyond white, and is tone mapped. */
    default boolean isRealistic() {
        return this instanceof GardenPond || this instanceof OpenWater;
    }

    /** Whether it is seen from straight above, by a camera that cannot be moved. */
    default boolean isFlat() {
        return this instanceof FlatPicture || this instanceof HeightColors;
    }
}
