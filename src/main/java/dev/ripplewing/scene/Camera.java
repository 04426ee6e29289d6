package dev.ripplewing.scene;

import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The camera of a scene, for one shape of frame. The world is in metres with y up. The pond lies in y = 0, centred on
 * the origin, with u along x and v along z. Clip space is Vulkan's: y down, depth from 0 to 1.
 */
public final class Camera {
    /** Under height shading, the share of the frame's width that the pond may take. The scale lies to its right. */
    private static final double MAP_WIDTH = 0.8;

    private static final double MAP_HEIGHT = 0.92;

    /** Half the frame's width is 1. */
    private static final float MAP_SHIFT = -0.15f;

    /** In garden units. */
    private static final double GRASS_CLEARANCE = 0.2;

    private final Matrix4f clipFromWorld = new Matrix4f();
    private final Matrix4f worldFromClip = new Matrix4f();
    private final Vector3f eye = new Vector3f();
    private final Vec2 pond;

    /** Orbits the pond or a mesh, or looks straight down on a flat backdrop. */
    public Camera(Scene scene, double aspect) {
        this(scene, aspect, new Vec2(0, 0));
    }

    /** The same, about a point that lies {@code focus} metres along x and z from the pond's centre. */
    public Camera(Scene scene, double aspect, Vec2 focus) {
        Backdrop backdrop = Backdrop.of(scene);
        pond = backdrop instanceof Backdrop.FlatPicture ? Picture.pond(scene) : scene.get(Water.SIZE);
        float fieldOfView = (float) Math.toRadians(scene.get(View.FIELD_OF_VIEW));
        float pitch =
                (float) Math.toRadians(backdrop.isFlat() ? 90 : Math.max(scene.get(pitch(scene)), leastPitch(scene)));
        float yaw = (float) Math.toRadians(backdrop.isFlat() ? 0 : scene.get(View.YAW));
        double tangent = Math.tan(fieldOfView / 2);
        float distance = (float)
                (backdrop.isFlat()
                        ? metresDownFrame(backdrop, aspect) / 2 / tangent
                        : scene.get(distance(scene)) * unit(scene, tangent * Math.min(1, aspect)));

        Matrix4f viewFromWorld = new Matrix4f()
                .translate(0, 0, -distance)
                .rotateX(pitch)
                .rotateY(-yaw)
                .translate((float) -focus.x(), 0, (float) -focus.y());
        viewFromWorld.originAffine(eye);
        clipFromWorld
                .translation(backdrop instanceof Backdrop.HeightColors ? MAP_SHIFT : 0, 0, 0)
                .scale(1, -1, 1)
                .perspective(fieldOfView, (float) aspect, distance / 10, distance * 200, true)
                .mul(viewFromWorld)
                .invert(worldFromClip);
    }

    /** The pitch that keeps the camera above a garden's grass and stones. Over the middle of the water it may go lower. */
    static double leastPitch(Scene scene) {
        if (!Garden.shows(scene)) {
            return -90;
        }
        Vec2 pond = scene.get(Water.SIZE);
        double away = scene.get(View.DISTANCE) * Math.max(pond.x(), pond.y());
        double inland = Math.min(1, Math.pow(away / (0.4 * Math.min(pond.x(), pond.y())), 4));
        return Math.toDegrees(
                Math.asin(Math.min(0.9, Math.max(0.2, inland) * GRASS_CLEARANCE * scene.get(Garden.SCALE) / away)));
    }

    /** The pond just covers a picture's frame, and fits inside a map's. */
    private double metresDownFrame(Backdrop flat, double aspect) {
        return flat instanceof Backdrop.FlatPicture
                ? Math.min(pond.y(), pond.x() / aspect)
                : Math.max(pond.y() / MAP_HEIGHT, pond.x() / aspect / MAP_WIDTH);
    }

    /** The setting that tilts a scene's camera. A mesh has its own, as it can be seen from below. */
    public static Setting<Double> pitch(Scene scene) {
        return Mesh.shows(scene) ? Mesh.PITCH : View.PITCH;
    }

    /** The setting that moves it in and out. */
    public static Setting<Double> distance(Scene scene) {
        return Mesh.shows(scene) ? Mesh.DISTANCE : View.DISTANCE;
    }

    /** What that setting counts in. {@code tangent} is of half the view's narrower angle. */
    private static double unit(Scene scene, double tangent) {
        Vec2 pond = scene.get(Water.SIZE);
        return Mesh.shows(scene)
                ? 1.05 * Mesh.radius(scene) / Math.sin(Math.atan(tangent))
                : Math.max(pond.x(), pond.y());
    }

    public Matrix4fc clipFromWorld() {
        return clipFromWorld;
    }

    public Matrix4fc worldFromClip() {
        return worldFromClip;
    }

    public Vector3fc eye() {
        return eye;
    }

    /** The direction of the ray from the eye through a point of the frame, which runs from 0 to 1. */
    public Vector3f ray(Vec2 inFrame) {
        Vector3f through = new Vector3f((float) (2 * inFrame.x() - 1), (float) (2 * inFrame.y() - 1), 0.95f);
        return worldFromClip.transformProject(through).sub(eye).normalize();
    }

    /** Where that ray meets the plane of the water, as a position on the pond; it may lie beyond the edges. */
    public Optional<Vec2> pick(Vec2 inFrame) {
        Vector3f ray = ray(inFrame);
        if (ray.y >= 0) {
            return Optional.empty();
        }
        double reach = -eye.y / ray.y;
        return Optional.of(
                new Vec2((eye.x + reach * ray.x) / pond.x() + 0.5, (eye.z + reach * ray.z) / pond.y() + 0.5));
    }

    /** The unit vector towards what lights a scene: its sun, or its moon once the sun has set. It is never quite level. */
    public static Vector3f towardSun(Scene scene) {
        double sun = scene.get(View.SUN_ELEVATION);
        return sun > 0
                ? toward(scene.get(View.SUN_AZIMUTH), Math.max(sun, 2))
                : toward(scene.get(View.MOON_AZIMUTH), scene.get(View.MOON_ELEVATION));
    }

    /** The unit vector for an azimuth and an elevation in degrees, as the settings of {@code [view]} give them. */
    public static Vector3f toward(double azimuthDegrees, double elevationDegrees) {
        double azimuth = Math.toRadians(azimuthDegrees);
        double elevation = Math.toRadians(elevationDegrees);
        return new Vector3f((float) (Math.sin(azimuth) * Math.cos(elevation)), (float) Math.sin(elevation), (float)
                (-Math.cos(azimuth) * Math.cos(elevation)));
    }
}
