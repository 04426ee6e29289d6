package dev.ripplewing.garden;

import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.ViewBlock;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Where the lanterns stand: along the far bank, so that their reflections run toward the camera. */
public final class Lanterns {
    /** In the units of the sunlight at dusk. The colour is a flame's, at about 2200 K. */
    private static final Vector3fc RADIANCE = new Vector3f(20, 8.5f, 2.2f);

    /** For each: degrees to the right of straight ahead, and its height in garden units. */
    private static final double[][] PLACES = {{38, 0.2}, {-14, 0.25}, {-58, 0.17}, {76, 0.23}};

    private static final double RADIUS = 0.034;

    private Lanterns() {}

    /** The view, with so many lanterns as its lamps. */
    public static ViewBlock light(ViewBlock view, Garden garden, int count) {
        Matrix4f lamps = new Matrix4f();
        double unit = garden.unit();
        for (int i = 0; i < count; i++) {
            double radians = Math.toRadians(PLACES[i][0]);
            Vec2 at = new Vec2(
                            Math.sin(radians) * garden.pond().x(),
                            -Math.cos(radians) * garden.pond().y())
                    .times(0.2);
            while (garden.toShore(at.x(), at.y()) > -0.04 * unit) {
                at = at.times(1.02);
            }
            lamps.setColumn(i, new Vector4f().set(at.x(), PLACES[i][1] * unit, at.y(), RADIUS * unit));
        }
        return view.withLamps(lamps, new Vector4f(RADIANCE, count));
    }
}
