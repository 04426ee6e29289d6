package dev.ripplewing.body;

import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/**
 * An orientation in degrees, as a sailor gives it. Yaw turns the bow, +x, toward +z; pitch then raises the bow; roll
 * then lowers the starboard side, +z.
 */
public record Attitude(double yaw, double pitch, double roll) {
    public static final Attitude UPRIGHT = new Attitude(0, 0, 0);

    /** Pitch is from -90 to 90, and the others from -180 to 180. A body that stands on end has no roll. */
    public static Attitude of(Quaternionfc orientation) {
        Matrix3d axes = new Quaterniond(orientation).normalize().get(new Matrix3d());
        double level = Math.hypot(axes.m00, axes.m02);
        boolean onEnd = level < 1e-6;
        return new Attitude(
                Math.toDegrees(onEnd ? Math.atan2(-axes.m20, axes.m22) : Math.atan2(axes.m02, axes.m00)),
                Math.toDegrees(Math.atan2(axes.m01, level)),
                onEnd ? 0 : Math.toDegrees(Math.atan2(-axes.m21, axes.m11)));
    }

    public Quaternionfc orientation() {
        return new Quaternionf(new Quaterniond()
                .rotateY(-Math.toRadians(yaw))
                .rotateZ(Math.toRadians(pitch))
                .rotateX(Math.toRadians(roll)));
    }
}
