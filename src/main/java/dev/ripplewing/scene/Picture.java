package dev.ripplewing.scene;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** The settings of {@code [picture]}. */
public final class Picture {
    public static final Setting<Optional<Path>> FILE = Setting.file(
            "picture.file", "A PNG, a JPEG, a video, or numbered pictures such as %04d.png, in place of the 3D view.");
    public static final Setting<Double> FPS =
            Setting.real("picture.fps", 30, 0.01, 1000, "Numbered pictures a second.");
    public static final Setting<Double> REFRACTION =
            Setting.real("picture.refraction", 1, 0, 20, "How far ripples bend the picture.");
    public static final Setting<Double> HIGHLIGHTS =
            Setting.real("picture.highlights", 1, 0, 10, "How strongly ripples catch the light.");

    private static final Pattern VIDEO =
            Pattern.compile("(?is).*\\.(mp4|m4v|mov|mkv|webm|avi|mxf|mpe?g|m?ts|ogv|wmv|gif)");
    private static final Pattern NUMBERED = Pattern.compile("%(0[1-9])?d");

    private Picture() {}

    /** By its extension. */
    public static boolean isVideo(Path file) {
        return VIDEO.matcher(file.toString()).matches();
    }

    /** Whether its name has a place for a number, and no file has that very name. */
    public static boolean isSequence(Path file) {
        return NUMBERED.matcher(String.valueOf(file.getFileName())).find() && !Files.exists(file);
    }

    /** The pond's shape over a picture. Classic rings are round in cells, so there its cells are made square. */
    public static Vec2 pond(Scene scene) {
        Vec2 metres = scene.get(Water.SIZE);
        return scene.get(Water.SOLVER) == Water.Solver.CLASSIC
                ? new Vec2(metres.x(), metres.x() / scene.get(Water.GRID).aspect())
                : metres;
    }
}
