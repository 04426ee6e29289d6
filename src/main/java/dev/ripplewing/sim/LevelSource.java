package dev.ripplewing.sim;

import dev.ripplewing.level.Harbour;
import dev.ripplewing.mesh.Model;
import dev.ripplewing.mesh.ModelFile;
import dev.ripplewing.scene.Level;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.FileVersion;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A scene's level, read or generated once. A file is read again after it has been saved. */
public final class LevelSource {
    /** Metres: water that is fitted to a larger level covers only its middle. */
    private static final double LARGEST_FIT = 250;

    private static final Size USUAL_GRID = new Size(512, 512);

    private @Nullable Object key;
    private @Nullable Model model;

    /** Null if there is none, or if it is only sea. */
    @Nullable
    Model read(Scene scene) {
        Path file = scene.get(Level.FILE).orElse(null);
        Object wanted = file == null
                ? scene.get(Level.BUILT_IN)
                : FileVersion.of(file, key instanceof FileVersion known ? known : null);
        if (!wanted.equals(key)) {
            model = file != null ? ModelFile.read(file) : wanted == Level.BuiltIn.HARBOUR ? Harbour.build() : null;
            key = wanted;
        }
        return model;
    }

    /** The scene, with a size, a centre and a grid that suit its level where it gives none. */
    Scene fitted(Scene scene) {
        Model level = scene.has(Water.SIZE) ? null : read(scene);
        if (level == null) {
            return scene;
        }
        Vector3f span = level.high().sub(level.low(), new Vector3f());
        Vector3d middle = new Vector3d(level.low()).fma(0.5, span).add(level.origin());
        Size grid = scene.has(Water.GRID) ? scene.get(Water.GRID) : USUAL_GRID;
        double width = Math.max(0.1, Math.min(Math.max(span.x, span.z * grid.aspect()), LARGEST_FIT));
        Scene sized = scene.with(Water.GRID, grid)
                .with(Water.SIZE, new Vec2(width, Math.max(0.01, Math.min(width / grid.aspect(), 1000))));
        return scene.has(Water.CENTER) ? sized : sized.with(Water.CENTER, new Vec2(middle.x, middle.z));
    }
}
