package dev.ripplewing.scene;

/** The settings of {@code [helm]}: a body that is steered like a boat, and that the water and the camera follow. */
public final class Helm {
    public static final Setting<Integer> BODY = Setting.whole(
            "helm.body",
            0,
            0,
            16_384,
            "Which body, counting those in the water from 1; none if 0. In the window, the arrows steer it.");
    public static final Setting<Double> SPEED =
            Setting.real("helm.speed", 3, 0.01, 50, "Metres a second at full throttle.");
    public static final Setting<Double> THROTTLE =
            Setting.real("helm.throttle", 0, -1, 1, "From full astern to full ahead.");
    public static final Setting<Double> RUDDER =
            Setting.real("helm.rudder", 0, -1, 1, "From hard to port to hard to starboard.");

    private Helm() {}
}
