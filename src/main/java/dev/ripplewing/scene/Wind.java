package dev.ripplewing.scene;

/** The settings of {@code [wind]}, which raises a sea by the JONSWAP spectrum. */
public final class Wind {
    public static final Setting<Double> SPEED =
            Setting.real("wind.speed", 0, 0, 50, "Metres a second, 10 m above the water.");
    public static final Setting<Double> DIRECTION =
            Setting.real("wind.direction", 0, -360, 360, "Degrees from +x toward +z: where it blows to.");
    public static final Setting<Double> FETCH =
            Setting.real("wind.fetch", 1000, 0.1, 10_000_000, "Metres of open water that it has blown over.");

    private Wind() {}
}
