package dev.ripplewing.scene;

import static dev.ripplewing.scene.EventKeys.AT;
import static dev.ripplewing.scene.EventKeys.FROM;
import static dev.ripplewing.scene.EventKeys.RADIUS;
import static dev.ripplewing.scene.EventKeys.TIME;
import static dev.ripplewing.scene.EventKeys.TO;
import static dev.ripplewing.scene.ObjectKeys.*;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** Turns the values of an object's table into its record, and back. */
final class ObjectTables {
    /** A table's name, and the keys that it gives. */
    private record Table(String name, Scene values) {}

    private ObjectTables() {}

    /** Refuses a key that the object's shape has no use for. */
    static SceneObject toObject(String table, Scene values) {
        Span span = new Span(values.get(TIME), values.get(DURATION));
        SceneObject object =
                switch (table) {
                    case "obstacle" -> new Obstacle(obstacleShape(values), values.get(VELOCITY), span);
                    case "shoal" -> new Shoal(obstacleShape(values), values.get(DEPTH), values.get(MARGIN), span);
                    case "source" -> source(values, span);
                    case "probe" -> new Probe(values.get(NAME), values.get(ON_POND), span);
                    default -> body(values, span);
                };
        Scene used = table(object).values();
        List<Setting<?>> keys = requireNonNull(TABLES.get(table));
        for (Setting<?> key : keys) {
            boolean pointAsLine = object instanceof WaveSource && !values.has(AT);
            if (values.has(key) && !used.has(key) && !pointAsLine) {
                throw new BadInputException(table + "." + key
                        + " has no effect beside this table's other keys. Leave it out." + " This " + table + " takes "
                        + keys.stream().filter(used::has).map(Setting::key).collect(Collectors.joining(", ")));
            }
        }
        return object;
    }

    static String toToml(SceneObject object) {
        Table table = table(object);
        StringBuilder toml = new StringBuilder("\n[[" + table.name() + "]]\n");
        for (Setting<?> key : requireNonNull(TABLES.get(table.name()))) {
            boolean usual = List.of(TIME, DURATION, VELOCITY, NAME).contains(key)
                    && table.values().get(key).equals(Scene.defaults().get(key));
            if (table.values().has(key) && !usual) {
                toml.append(key)
                        .append(" = ")
                        .append(key.format(table.values()))
                        .append('\n');
            }
        }
        return toml.toString();
    }

    /** Where no shape is named, the other keys tell it. */
    private static Obstacle.Shape obstacleShape(Scene values) {
        ObstacleShape implied = values.has(FROM) || values.has(TO)
                ? ObstacleShape.WALL
                : values.has(AREA) ? ObstacleShape.BOX : ObstacleShape.CIRCLE;
        return switch (values.has(OBSTACLE_SHAPE) ? values.get(OBSTACLE_SHAPE) : implied) {
            case CIRCLE -> new Obstacle.Circle(values.get(AT), values.get(RADIUS));
            case BOX -> new Obstacle.Box(values.get(AT), values.get(AREA), values.get(ANGLE));
            case WALL -> new Obstacle.Wall(values.get(FROM), values.get(TO), values.get(THICKNESS));
        };
    }

    private static WaveSource source(Scene values, Span span) {
        if (values.has(FROM) != values.has(TO)) {
            throw new BadInputException("a line source needs both from and to. For a point, give at");
        }
        return new WaveSource(
                values.get(values.has(FROM) ? FROM : AT),
                values.get(values.has(TO) ? TO : AT),
                values.get(SOURCE_RADIUS),
                values.get(FREQUENCY),
                values.get(PHASE),
                values.get(AMPLITUDE),
                span);
    }

    private static Body body(Scene values, Span span) {
        var start = new Body.Start(
                values.get(ON_POND),
                values.has(Y) ? OptionalDouble.of(values.get(Y)) : OptionalDouble.empty(),
                values.get(YAW),
                values.get(PITCH),
                values.get(ROLL));
        Optional<Body.Tow> tow = given(values, TOW_TO).map(to -> new Body.Tow(to, values.get(SPEED)));
        return new Body(values.get(NAME), bodyShape(values), values.get(DENSITY), start, tow, span);
    }

    private static Body.Shape bodyShape(Scene values) {
        BodyShape implied =
                values.has(MESH) ? BodyShape.MESH : values.has(BODY_RADIUS) ? BodyShape.SPHERE : BodyShape.BOX;
        return switch (given(values, BODY_SHAPE).orElse(implied)) {
            case BOX -> new Body.Box(values.get(VOLUME));
            case SPHERE -> new Body.Sphere(values.get(BODY_RADIUS));
            case BOAT -> new Body.Boat(values.get(VOLUME));
            case MESH ->
                new Body.Hull(
                        values.get(MESH)
                                .orElseThrow(() ->
                                        new BadInputException("this body needs a file: give mesh = \"hull.obj\"")),
                        given(values, VOLUME));
        };
    }

    private static <T> Optional<T> given(Scene values, Setting<T> key) {
        return values.has(key) ? Optional.of(values.get(key)) : Optional.empty();
    }

    private static Table table(SceneObject object) {
        Scene values = Scene.defaults()
                .with(TIME, object.span().time())
                .with(DURATION, object.span().duration());
        if (object instanceof Obstacle obstacle) {
            return new Table("obstacle", with(values.with(VELOCITY, obstacle.velocity()), obstacle.shape()));
        } else if (object instanceof Shoal shoal) {
            return new Table(
                    "shoal", with(values.with(DEPTH, shoal.depth()).with(MARGIN, shoal.margin()), shoal.shape()));
        } else if (object instanceof WaveSource source) {
            return new Table("source", with(values, source));
        } else if (object instanceof Probe probe) {
            return new Table("probe", values.with(NAME, probe.name()).with(ON_POND, probe.at()));
        }
        return new Table("body", with(values, (Body) object));
    }

    private static Scene with(Scene values, Obstacle.Shape shape) {
        if (shape instanceof Obstacle.Circle circle) {
            return values.with(OBSTACLE_SHAPE, ObstacleShape.CIRCLE)
                    .with(AT, circle.at())
                    .with(RADIUS, circle.radius());
        } else if (shape instanceof Obstacle.Box box) {
            return values.with(OBSTACLE_SHAPE, ObstacleShape.BOX)
                    .with(AT, box.at())
                    .with(AREA, box.size())
                    .with(ANGLE, box.angle());
        }
        var wall = (Obstacle.Wall) shape;
        return values.with(OBSTACLE_SHAPE, ObstacleShape.WALL)
                .with(FROM, wall.from())
                .with(TO, wall.to())
                .with(THICKNESS, wall.thickness());
    }

    private static Scene with(Scene values, WaveSource source) {
        Scene placed = source.from().equals(source.to())
                ? values.with(AT, source.from())
                : values.with(FROM, source.from()).with(TO, source.to());
        return placed.with(SOURCE_RADIUS, source.radius())
                .with(FREQUENCY, source.frequency())
                .with(PHASE, source.phase())
                .with(AMPLITUDE, source.height());
    }

    private static Scene with(Scene values, Body body) {
        Body.Start start = body.start();
        Scene all = with(values, body.shape())
                .with(NAME, body.name())
                .with(DENSITY, body.density())
                .with(ON_POND, start.at())
                .with(YAW, start.yaw())
                .with(PITCH, start.pitch())
                .with(ROLL, start.roll());
        Scene placed = start.y().isPresent() ? all.with(Y, start.y().getAsDouble()) : all;
        return body.tow()
                .map(tow -> placed.with(TOW_TO, tow.to()).with(SPEED, tow.speed()))
                .orElse(placed);
    }

    private static Scene with(Scene values, Body.Shape shape) {
        if (shape instanceof Body.Box box) {
            return values.with(BODY_SHAPE, BodyShape.BOX).with(VOLUME, box.size());
        } else if (shape instanceof Body.Sphere sphere) {
            return values.with(BODY_SHAPE, BodyShape.SPHERE).with(BODY_RADIUS, sphere.radius());
        } else if (shape instanceof Body.Boat boat) {
            return values.with(BODY_SHAPE, BodyShape.BOAT).with(VOLUME, boat.size());
        }
        var hull = (Body.Hull) shape;
        Scene file = values.with(BODY_SHAPE, BodyShape.MESH).with(MESH, Optional.of(hull.mesh()));
        return hull.size().map(size -> file.with(VOLUME, size)).orElse(file);
    }
}
