package dev.ripplewing.scene;

/** The settings of {@code [pointer]}: what a click or a drag does to the water. */
public final class Pointer {
    public static final Setting<Double> RADIUS = Setting.real("pointer.radius", 0.015, 0.0001, 10, "Metres.");
    public static final Setting<Double> HEIGHT = Setting.real("pointer.height", 0.01, -10, 10, "Metres.");
    public static final Setting<Drop.Shape> SHAPE =
            Setting.choice("pointer.shape", Drop.Shape.GAUSSIAN, "The shape of a click's drop.");

    /** A furrow's waves spread along a line, not from a point, so they stay much higher than a drop's. */
    private static final double FURROW_SHALLOWER = 7;

    private Pointer() {}

    public static Drop drop(Scene scene, double time, Vec2 at) {
        return new Drop(time, at, scene.get(RADIUS), scene.get(HEIGHT), scene.get(SHAPE));
    }

    public static Stroke stroke(Scene scene, double time, double duration, Vec2 from, Vec2 to) {
        return new Stroke(time, duration, from, to, scene.get(RADIUS), scene.get(HEIGHT) / FURROW_SHALLOWER);
    }
}
