package dev.ripplewing.scene;

/** The settings of {@code [pointer]}: what a click or a drag does to the water. */
public final class Pointer {
    public enum State {
        LIVE,
        AWAY,
        HOVER,
        TOW
    }

    public static final Setting<Double> RADIUS = Setting.real("pointer.radius", 0.015, 0.0001, 10, "Metres.");
    public static final Setting<Double> HEIGHT = Setting.real("pointer.height", 0.01, -10, 10, "Metres.");
    public static final Setting<Drop.Shape> SHAPE =
            Setting.choice("pointer.shape", Drop.Shape.GAUSSIAN, "The shape of a click's drop.");
    public static final Setting<State> STATE = Setting.choice(
            "pointer.state",
            State.LIVE,
            "What the boat and shy butterflies follow: the real pointer, or a recorded one.");
    public static final Setting<Vec2> AT = Setting.of(
            "pointer.at",
            Kind.Pair.vec2(-10, 10),
            new Vec2(0.5, 0.5),
            "Where on the pond a recorded one hovers or tows.");

    public static final Setting<Integer> BODY = Setting.whole(
            "pointer.body",
            0,
            0,
            16_384,
            "What a recorded one tows: the garden's boat if 0, or else that body, counting those in the water from 1.");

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
