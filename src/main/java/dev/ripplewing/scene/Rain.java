package dev.ripplewing.scene;

/** The settings of {@code [rain]}. */
public final class Rain {
    public static final Setting<Double> RATE =
            Setting.real("rain.rate", 0, 0, 10_000_000, "Drops a second, over the whole pond.");
    public static final Setting<Double> RADIUS =
            Setting.real("rain.radius", 0.008, 0.0001, 10, "Metres. Each drop varies a little.");
    public static final Setting<Double> HEIGHT =
            Setting.real("rain.height", 0.002, -10, 10, "Metres. Each drop varies a little.");
    public static final Setting<Drop.Shape> SHAPE =
            Setting.choice("rain.shape", Drop.Shape.CRATER, "The shape of a drop.");

    private Rain() {}
}
