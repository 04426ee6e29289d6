package dev.ripplewing.scene;

import java.nio.file.Path;
import java.util.Optional;

/** The settings of {@code [mesh]}. The pond is laid over the mesh by its texture coordinates. */
public final class Mesh {
    public static final Setting<Optional<Path>> FILE =
            Setting.file("mesh.file", "An OBJ file with UVs to ripple, in place of the pond. A picture comes first.");
    public static final Setting<Optional<Path>> TEXTURE =
            Setting.file("mesh.texture", "An image for the whole mesh, in place of its materials.");
    public static final Setting<Double> BUMP =
            Setting.real("mesh.bump", 1, 0, 20, "How far ripples tilt the surface and bend its texture.");
    public static final Setting<Double> PITCH =
            Setting.real("mesh.pitch", 20, -90, 90, "Degrees that the camera looks down on it.");
    public static final Setting<Double> DISTANCE =
            Setting.real("mesh.distance", 1, 0.2, 5, "The camera's. At 1 the mesh just fits the frame.");

    private Mesh() {}

    public static boolean shows(Scene scene) {
        return Backdrop.of(scene) instanceof Backdrop.TexturedMesh;
    }

    /** Metres. Whatever its units, a mesh is centred on the pond and scaled to fill a sphere of this radius. */
    public static double radius(Scene scene) {
        return 0.25 * Math.max(scene.get(Water.SIZE).x(), scene.get(Water.SIZE).y());
    }
}
