package dev.ripplewing.scene;

import java.nio.file.Path;
import java.util.Optional;

/** The settings of {@code [picture]}. */
public final class Picture {
    public static final Setting<Optional<Path>> FILE =
            Setting.file("picture.file", "A PNG or JPEG that covers the frame, in place of the 3D view.");
    public static final Setting<Double> REFRACTION =
            Setting.real("picture.refraction", 1, 0, 20, "How far ripples bend the picture.");
    public static final Setting<Double> HIGHLIGHTS =
            Setting.real("picture.highlights", 1, 0, 10, "How strongly ripples catch the light.");

    private Picture() {}

    /** The pond's shape over a picture. Classic rings are round in cells, so there its cells are made square. */
    public static Vec2 pond(Scene scene) {
        Vec2 metres = scene.get(Water.SIZE);
        return scene.get(Water.SOLVER) == Water.Solver.CLASSIC
                ? new Vec2(metres.x(), metres.x() / scene.get(Water.GRID).aspect())
                : metres;
    }
}
