package dev.ripplewing.scene;

/** The settings of {@code [distortion]}. Lengths are in frame heights. */
public final class Distortion {
    public static final Setting<Boolean> ENABLED = Setting.flag("distortion.enabled", true, "Whether shockwaves show.");
    public static final Setting<Double> STRENGTH =
            Setting.real("distortion.strength", 0.05, -1, 1, "How far the picture is pulled.");
    public static final Setting<Double> WIDTH =
            Setting.real("distortion.width", 0.3, 0, 10, "Half the width of the ring, in frame heights.");
    public static final Setting<Double> FREQUENCY =
            Setting.real("distortion.frequency", 100, 0, 10_000, "Radians of ripple in one frame height.");
    public static final Setting<Double> SPEED = Setting.real("distortion.speed", 1, 0, 100, "Frame heights a second.");
    public static final Setting<Double> PHASE_SPEED =
            Setting.real("distortion.phase_speed", 1, -1000, 1000, "Radians a second.");
    public static final Setting<Double> LIFETIME =
            Setting.real("distortion.lifetime", 2, 0.01, 600, "Seconds. The last quarter fades out.");
    public static final Setting<Double> FRINGE = Setting.real(
            "distortion.fringe", 0, 0, 1, "Colour fringes: blue is pulled this share farther, and red as much less.");
    public static final Setting<Double> CREST =
            Setting.real("distortion.crest", 0, 0, 1, "How far the middle of the ring brightens towards white.");
    public static final Setting<Boolean> ANCHORED = Setting.flag(
            "distortion.anchored", false, "A wave stays where it began on the water, and spares what is nearer.");

    private Distortion() {}
}
