package dev.ripplewing.scene;

/** The settings of {@code [rain]}. */
public final class Rain {
    public static final Setting<Double> RATE = new Setting<>(
            "rain.rate",
            new Kind.Real(0, 10_000_000),
            Rain::usualRate,
            "Drops a second, over the whole pond. If left out rain.breeze, or none over a picture.");
    public static final Setting<Double> BREEZE = Setting.real(
            "rain.breeze",
            0,
            0,
            10_000_000,
            "A rate for faint drops that stand for wind, which would mottle a picture.");
    public static final Setting<Double> RADIUS =
            Setting.real("rain.radius", 0.008, 0.0001, 10, "Metres. Each drop varies a little.");
    public static final Setting<Double> HEIGHT =
            Setting.real("rain.height", 0.002, -10, 10, "Metres. Each drop varies a little.");
    public static final Setting<Drop.Shape> SHAPE =
            Setting.choice("rain.shape", Drop.Shape.CRATER, "The shape of a drop.");

    private Rain() {}

    private static double usualRate(Scene scene) {
        return Backdrop.of(scene) instanceof Backdrop.FlatPicture ? 0 : scene.get(BREEZE);
    }
}
