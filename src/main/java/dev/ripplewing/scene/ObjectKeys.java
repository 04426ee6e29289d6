package dev.ripplewing.scene;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys of the object tables: obstacles, shoals, sources, probes and bodies. */
final class ObjectKeys {
    enum ObstacleShape {
        CIRCLE,
        BOX,
        WALL
    }

    enum BodyShape {
        BOX,
        SPHERE,
        BOAT,
        MESH
    }

    /** Seconds. */
    static final double FOREVER = 1e9;

    private static final Kind<Vec2> POSITION = Kind.Pair.vec2(0, 1);
    private static final Vec2 CENTRE = new Vec2(0.5, 0.5);

    static final Setting<Double> DURATION = Setting.real("duration", FOREVER, 0, FOREVER, "Seconds.");
    static final Setting<String> NAME = Setting.of("name", new Kind.Text(), "", "Heads its columns.");
    static final Setting<Vec2> ON_POND = Setting.of("at", POSITION, CENTRE, "Where.");

    static final Setting<ObstacleShape> OBSTACLE_SHAPE = Setting.choice("shape", ObstacleShape.CIRCLE, "From above.");
    static final Setting<Vec2> AREA = Setting.of("size", Kind.Pair.vec2(0.000_01, 2000), new Vec2(0.1, 0.1), "Metres.");
    static final Setting<Double> ANGLE = degrees("angle");
    static final Setting<Double> THICKNESS = Setting.real("thickness", 0.01, 0, 1000, "Metres.");
    static final Setting<Vec2> VELOCITY =
            Setting.of("velocity", Kind.Pair.vec2(-100, 100), new Vec2(0, 0), "Metres a second.");

    static final Setting<Double> DEPTH = Setting.real("depth", 0.01, 0.0001, 10_000, "Metres.");
    static final Setting<Double> MARGIN = Setting.real("margin", 0, 0, 1000, "Metres.");

    static final Setting<Double> SOURCE_RADIUS = Setting.real("radius", 0.01, 0.000_01, 1000, "Metres.");
    static final Setting<Double> FREQUENCY = Setting.real("frequency", 5, 0.0001, 100_000, "Hertz.");
    static final Setting<Double> PHASE = degrees("phase");
    static final Setting<Double> AMPLITUDE = Setting.real("height", 0.001, -1000, 1000, "Metres.");

    static final Setting<BodyShape> BODY_SHAPE = Setting.choice("shape", BodyShape.BOX, "Its form.");
    static final Setting<Vec3> VOLUME =
            Setting.of("size", new Kind.Triple(0.0001, 1000), new Vec3(0.2, 0.05, 0.1), "Metres.");
    static final Setting<Double> BODY_RADIUS = Setting.real("radius", 0.05, 0.0001, 500, "Metres.");
    static final Setting<Optional<Path>> MESH = Setting.file("mesh", "An OBJ file.");
    static final Setting<Double> DENSITY = Setting.real("density", 500, 1, 100_000, "kg/m^3.");
    static final Setting<Double> Y = Setting.real("y", 0, -10_000, 10_000, "Metres.");
    static final Setting<Double> YAW = degrees("yaw");
    static final Setting<Double> PITCH = degrees("pitch");
    static final Setting<Double> ROLL = degrees("roll");
    static final Setting<Vec2> TOW_TO = Setting.of("to", POSITION, CENTRE, "Where it is towed.");
    static final Setting<Double> SPEED = Setting.real("speed", 0.5, 0.001, 100, "Metres a second.");

    static final Map<String, List<Setting<?>>> TABLES = Map.of(
            "obstacle",
            withSpan(
                    OBSTACLE_SHAPE,
                    EventKeys.AT,
                    EventKeys.RADIUS,
                    AREA,
                    ANGLE,
                    EventKeys.FROM,
                    EventKeys.TO,
                    THICKNESS,
                    VELOCITY),
            "shoal",
            withSpan(
                    OBSTACLE_SHAPE,
                    EventKeys.AT,
                    EventKeys.RADIUS,
                    AREA,
                    ANGLE,
                    EventKeys.FROM,
                    EventKeys.TO,
                    THICKNESS,
                    DEPTH,
                    MARGIN),
            "source",
            withSpan(EventKeys.AT, EventKeys.FROM, EventKeys.TO, SOURCE_RADIUS, FREQUENCY, PHASE, AMPLITUDE),
            "probe",
            withSpan(NAME, ON_POND),
            "body",
            withSpan(
                    NAME, BODY_SHAPE, VOLUME, BODY_RADIUS, MESH, DENSITY, ON_POND, Y, YAW, PITCH, ROLL, TOW_TO, SPEED));

    private ObjectKeys() {}

    private static Setting<Double> degrees(String key) {
        return Setting.real(key, 0, -360, 360, "Degrees.");
    }

    private static List<Setting<?>> withSpan(Setting<?>... keys) {
        return Stream.concat(Arrays.stream(keys), Stream.of(EventKeys.TIME, DURATION))
                .toList();
    }
}
