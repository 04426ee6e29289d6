package dev.ripplewing.scene;

/** Three numbers, along the world's x, y (up) and z. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
}
