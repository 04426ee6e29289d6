package dev.ripplewing.scene;

import java.nio.file.Path;
import java.util.Optional;

/** The settings of {@code [butterflies]}. */
public final class Butterflies {
    public enum Mesh {
        CLASSIC,
        DETAILED
    }

    public static final Setting<Boolean> ENABLED = new Setting<>(
            "butterflies.enabled",
            new Kind.Flag(),
            scene -> scene.mentions("butterflies"),
            "If left out, on as soon as another key of this table is set.");
    public static final Setting<Integer> COUNT = Setting.whole("butterflies.count", 200, 0, 2_000_000, "How many.");
    public static final Setting<Mesh> MESH =
            Setting.choice("butterflies.mesh", Mesh.CLASSIC, "Their shape, and with it how they fly.");
    public static final Setting<Optional<Path>> TEXTURE =
            Setting.file("butterflies.texture", "A PNG of a whole butterfly from above, head up, on a clear ground.");
    public static final Setting<Double> WINGSPAN = Setting.real("butterflies.wingspan", 0.04, 0.001, 10, "Metres.");
    public static final Setting<Double> FLAP_INTENSITY =
            Setting.real("butterflies.flap_intensity", 0.9, 0, 3.2, "Radians up and down.");
    public static final Setting<Double> FLAP_SPEED =
            Setting.real("butterflies.flap_speed", 20, 0, 1000, "Radians a second.");
    public static final Setting<Double> SPEED = Setting.real("butterflies.speed", 0.15, 0, 20, "Metres a second.");
    public static final Setting<Double> LIFETIME =
            Setting.real("butterflies.lifetime", 10, 0.1, 3600, "Classic mesh: mean seconds from birth to vanishing.");
    public static final Setting<Double> SPREAD =
            Setting.real("butterflies.spread", 1, 0, 20, "Width of the area that they keep to, in pond widths.");
    public static final Setting<Double> CEILING =
            Setting.real("butterflies.ceiling", 0.3, 0.02, 100, "Metres above the water that they keep below.");
    public static final Setting<Double> STREAMS = Setting.real(
            "butterflies.streams", 0, 0, 1, "Detailed mesh: the share that circles the pond in braided streams.");
    public static final Setting<Boolean> TOUCH_WATER =
            Setting.flag("butterflies.touch_water", false, "Detailed mesh: now and then one dips and starts a ripple.");
    public static final Setting<Boolean> SCATTER =
            Setting.flag("butterflies.scatter", false, "Detailed mesh: a shockwave scatters those near it.");
    public static final Setting<Boolean> SHY =
            Setting.flag("butterflies.shy", false, "Detailed mesh: they flee from the pointer.");

    private Butterflies() {}
}
