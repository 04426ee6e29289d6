package dev.ripplewing.scene;

/** The settings of {@code [view]}: the camera and the sun. Angles are in degrees. */
public final class View {
    public enum Quality {
        LOW,
        MEDIUM,
        HIGH
    }

    public static final Setting<Quality> QUALITY = Setting.choice(
            "view.quality", Quality.HIGH, "Detail of the garden. Low also has no anti-aliasing and no bloom.");
    public static final Setting<Double> YAW =
            Setting.real("view.yaw", 0, -360, 360, "Degrees that the camera has gone round the pond.");
    public static final Setting<Double> PITCH =
            Setting.real("view.pitch", 50, 5, 90, "Degrees that the camera looks down.");
    public static final Setting<Double> DISTANCE =
            Setting.real("view.distance", 1.5, 0.1, 5, "From the pond's centre, in lengths of its longer side.");
    public static final Setting<Double> FIELD_OF_VIEW =
            Setting.real("view.field_of_view", 40, 10, 100, "Degrees from top to bottom.");
    public static final Setting<Double> SUN_AZIMUTH =
            Setting.real("view.sun_azimuth", 35, -360, 360, "Degrees to the right of straight ahead, at yaw 0.");
    public static final Setting<Double> SUN_ELEVATION = Setting.real(
            "view.sun_elevation", 35, -18, 90, "Degrees above the horizon. Below it, the moon gives the light.");
    public static final Setting<Double> MOON_AZIMUTH =
            Setting.real("view.moon_azimuth", 10, -360, 360, "Degrees, as for the sun.");
    public static final Setting<Double> MOON_ELEVATION =
            Setting.real("view.moon_elevation", 25, 5, 90, "Degrees above the horizon.");
    public static final Setting<Double> OVERCAST =
            Setting.real("view.overcast", 0, 0, 1, "From a few clouds to a grey sky with no sun.");

    public static final Setting<Double> EXPOSURE = Setting.real(
            "view.exposure", 1.3, 0.05, 20, "Realistic shading: multiplies the light before tone mapping.");
    public static final Setting<Double> BLOOM =
            Setting.real("view.bloom", 0.06, 0, 1, "Realistic shading: the share of light that spreads into a glow.");

    public static final Setting<Double> APERTURE = Setting.real(
            "view.aperture",
            0,
            0,
            0.05,
            "Garden: metres across the lens's opening, for depth of field. 0 keeps all sharp.");
    public static final Setting<Double> FOCUS = Setting.real(
            "view.focus",
            1,
            0.2,
            10,
            "Garden: the distance that is sharp, as a multiple of that to the pond's centre.");

    public static final Setting<Boolean> TRANSPARENT =
            Setting.flag("view.transparent", false, "Draws only the butterflies and shockwaves, over nothing.");
    public static final Setting<Double> HEIGHT_RANGE = Setting.real(
            "view.height_range", 0.002, 0.0001, 100, "Height shading: metres above and below at the scale's ends.");

    public static final Setting<Double> ASPECT = Setting.real(
            "view.aspect",
            16.0 / 9,
            0.001,
            1000,
            "The shape of frame in which a shockwave finds butterflies to scatter. If left out, the window's.");

    private View() {}

    /** Whether no picture or mesh has taken the pond's place. */
    public static boolean showsPond(Scene scene) {
        Backdrop backdrop = Backdrop.of(scene);
        return !(backdrop instanceof Backdrop.FlatPicture || backdrop instanceof Backdrop.TexturedMesh);
    }

    /** The built-in outlines are a pond's. Ripples reach all of a picture or a mesh. */
    public static Water.Outline outline(Scene scene) {
        return showsPond(scene) && !Level.isPresent(scene) ? scene.get(Water.OUTLINE) : Water.Outline.RECTANGLE;
    }
}
