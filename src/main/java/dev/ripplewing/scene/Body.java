package dev.ripplewing.scene;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A rigid body that floats or sinks. Waves move it, and it makes and reflects waves.
 *
 * @param name heads its columns; may be empty
 * @param density kg/m<sup>3</sup>, over the whole volume that its surface encloses
 * @param tow if present, it is pulled to and fro between its start and another place
 */
public record Body(String name, Shape shape, double density, Start start, Optional<Tow> tow, Span span)
        implements SceneObject {
    /** Lengths are in metres. Later releases may add kinds. */
    public sealed interface Shape {}

    public record Box(Vec3 size) implements Shape {
        public Box {
            ObjectKeys.VOLUME.check(size);
        }
    }

    public record Sphere(double radius) implements Shape {
        public Sphere {
            ObjectKeys.BODY_RADIUS.check(radius);
        }
    }

    /** A built-in hull, with its bow toward +x. */
    public record Boat(Vec3 size) implements Shape {
        public Boat {
            ObjectKeys.VOLUME.check(size);
        }
    }

    /** An OBJ file in metres with y up, or stretched to {@code size} if that is present. */
    public record Hull(Path mesh, Optional<Vec3> size) implements Shape {
        public Hull {
            requireNonNull(mesh, "mesh");
            size.ifPresent(ObjectKeys.VOLUME::check);
        }
    }

    /**
     * Where it starts, at rest. Angles are in degrees.
     *
     * @param at on the pond, from 0 to 1
     * @param y of its centre, in metres above still water; afloat if empty
     */
    public record Start(Vec2 at, OptionalDouble y, double yaw, double pitch, double roll) {
        public Start {
            ObjectKeys.ON_POND.check(at);
            y.ifPresent(ObjectKeys.Y::check);
            ObjectKeys.YAW.check(yaw);
            ObjectKeys.PITCH.check(pitch);
            ObjectKeys.ROLL.check(roll);
        }

        /** Upright, and as deep as it floats. */
        public static Start afloat(Vec2 at) {
            return new Start(at, OptionalDouble.empty(), 0, 0, 0);
        }
    }

    /** {@code to} is on the pond, and {@code speed} in metres a second. */
    public record Tow(Vec2 to, double speed) {
        public Tow {
            ObjectKeys.TOW_TO.check(to);
            ObjectKeys.SPEED.check(speed);
        }
    }

    public Body {
        ObjectKeys.NAME.check(name);
        requireNonNull(shape, "shape");
        ObjectKeys.DENSITY.check(density);
        requireNonNull(start, "start");
        requireNonNull(tow, "tow");
        requireNonNull(span, "span");
    }

    /** One that is always there, and that nothing tows. */
    public Body(String name, Shape shape, double density, Start start) {
        this(name, shape, density, start, Optional.empty(), Span.ALWAYS);
    }

    @Override
    public Body during(Span other) {
        return new Body(name, shape, density, start, tow, other);
    }
}
