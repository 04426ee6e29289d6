package dev.ripplewing.scene;

/** The settings of {@code [butterflies]}. */
public final class Butterflies {
    public enum Mesh {
        CLASSIC
    }

    public static final Setting<Boolean> ENABLED = new Setting<>(
            "butterflies.enabled",
            new Kind.Flag(),
            scene -> scene.mentions("butterflies"),
            "If left out, on as soon as another key of this table is set.");
    public static final Setting<Integer> COUNT = Setting.whole("butterflies.count", 200, 0, 2_000_000, "How many.");
    public static final Setting<Mesh> MESH = Setting.choice("butterflies.mesh", Mesh.CLASSIC, "Their shape.");
    public static final Setting<Double> WINGSPAN = Setting.real("butterflies.wingspan", 0.04, 0.001, 10, "Metres.");
    public static final Setting<Double> FLAP_INTENSITY =
            Setting.real("butterflies.flap_intensity", 0.9, 0, 3.2, "Radians up and down.");
    public static final Setting<Double> FLAP_SPEED =
            Setting.real("butterflies.flap_speed", 20, 0, 1000, "Radians a second.");
    public static final Setting<Double> SPEED = Setting.real("butterflies.speed", 0.15, 0, 20, "Metres a second.");
    public static final Setting<Double> LIFETIME =
            Setting.real("butterflies.lifetime", 10, 0.1, 3600, "Mean seconds from birth in the emitter to vanishing.");
    public static final Setting<Double> SPREAD =
            Setting.real("butterflies.spread", 1, 0, 20, "Width of the emitter, in pond widths.");
    public static final Setting<Double> CEILING =
            Setting.real("butterflies.ceiling", 0.3, 0.02, 100, "Metres above the water that they keep below.");

    private Butterflies() {}
}
