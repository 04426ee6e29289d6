package dev.ripplewing.body;

import dev.ripplewing.mesh.Triangles;
import dev.ripplewing.scene.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.joml.Intersectionf;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Quaternionfc;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The form and size of a body, in metres. Its own axes have x forward, y up and z to starboard, and start at its centre
 * of mass, which is that of a uniform solid. Any number of bodies may share one.
 */
public final class Shape {
    enum Kind {
        BOX(1),
        SPHERE(2),
        DISC(3),
        HULL(4);

        /** As in body/records.glsl. */
        final int number;

        Kind(int number) {
            this.number = number;
        }
    }

    /** Below and above these, in metres, the moments of inertia leave a float's range. */
    public static final double SMALLEST = 1e-4;

    private static final double LARGEST = 1e4;

    final Kind kind;
    final Solid solid;
    final Vector3fc halfSize;

    /** The centre of the box round the shape. */
    final Vector3fc boxCentre;

    /** A hull's triangles, in the box from -1 to 1. The other kinds have none. */
    final List<BodyMeshes.Corner> corners;

    private final double volume;

    private Shape(Kind kind, Solid solid, Vector3d size, double shareOfBox, List<BodyMeshes.Corner> corners) {
        if (!(size.get(size.minComponent()) >= SMALLEST && size.length() <= LARGEST)) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "a body must measure from %.4f to %.0f m each way, and this one is %.3g by %.3g by %.3g. Change its size",
                    SMALLEST,
                    LARGEST,
                    size.x,
                    size.y,
                    size.z));
        }
        this.kind = kind;
        this.solid = solid;
        this.corners = corners;
        volume = shareOfBox * size.x * size.y * size.z;
        halfSize = new Vector3f().set(size).mul(0.5f);
        boxCentre = new Vector3f().set(solid.centroid).mul(halfSize).negate();
    }

    public static Shape box(double x, double y, double z) {
        return new Shape(Kind.BOX, Solids.BOX, new Vector3d(x, y, z), 1, List.of());
    }

    public static Shape sphere(double radius) {
        return new Shape(Kind.SPHERE, Solids.SPHERE, new Vector3d(2 * radius), Math.PI / 6, List.of());
    }

    /** A cylinder about y. */
    public static Shape disc(double radius, double thickness) {
        return new Shape(
                Kind.DISC, Solids.DISC, new Vector3d(2 * radius, thickness, 2 * radius), Math.PI / 4, List.of());
    }

    /** {@code scale} is the metres in one unit of the mesh's file. See {@link HullInterior} for what floats. */
    public static Shape hull(Triangles mesh, double scale) {
        float metres = (float) (mesh.radius * scale);
        return hull(IntStream.range(0, 3 * mesh.count())
                .mapToObj(i -> new BodyMeshes.Corner(mesh.position(i).mul(metres), mesh.normal(i)))
                .toList());
    }

    /** Of flat triangles, with three corners each. */
    public static Shape hull(Vector3fc... corners) {
        return hull(BodyMeshes.flat(List.of(corners)));
    }

    private static Shape hull(List<BodyMeshes.Corner> corners) {
        Vector3f low = new Vector3f(Float.MAX_VALUE);
        Vector3f high = new Vector3f(-Float.MAX_VALUE);
        corners.forEach(corner -> {
            low.min(corner.position());
            high.max(corner.position());
        });
        Vector3f half = high.sub(low).mul(0.5f);
        if (!(half.get(half.minComponent()) > 0)) {
            throw Solids.holdsNoWater();
        }
        List<BodyMeshes.Corner> inBox = corners.stream()
                .map(it -> new BodyMeshes.Corner(
                        new Vector3f(it.position()).sub(low).sub(half).div(half), new Vector3f(it.normal()).mul(half)))
                .toList();
        Solid solid = Solids.hull(
                inBox.stream().map(it -> new Vector3f(it.position())).toList());
        return new Shape(Kind.HULL, solid, new Vector3d(half).mul(2), solid.shareOfBox, inBox);
    }

    /** Cubic metres. */
    public double volume() {
        return volume;
    }

    /** Of a sphere about the centre of mass that holds the shape. */
    public float radius() {
        return kind == Kind.SPHERE
                ? halfSize.x()
                : (float) solid.points.stream()
                        .mapToDouble(it -> fromBox(it).length())
                        .max()
                        .orElseThrow();
    }

    /** The lowest corner of the box round the shape. It tells where a mesh lies about its centre of mass. */
    public Vector3fc low() {
        return boxCentre.sub(halfSize, new Vector3f());
    }

    /** The inertia tensor over the mass, in square metres. */
    public Matrix3dc gyration() {
        if (kind == Kind.SPHERE) {
            return new Matrix3d().scaling(0.4 * halfSize.x() * halfSize.x());
        }
        Matrix3d stretch = new Matrix3d().scaling(halfSize.x(), halfSize.y(), halfSize.z());
        Matrix3d spread = stretch.mul(solid.covariance, new Matrix3d()).mul(stretch);
        return new Matrix3d().scaling(spread.m00 + spread.m11 + spread.m22).sub(spread);
    }

    /** The height of the centre of mass over still water that covers a share of the volume. */
    public double floatingHeight(double share, Quaternionfc orientation) {
        Vector3f up = orientation.transformInverse(new Vector3f(0, 1, 0));
        double low = -radius();
        double high = radius();
        for (int i = 0; i < 32; i++) {
            double middle = (low + high) / 2;
            if (immersedShare(up, -middle) >= Math.min(share, 1 - 1e-6)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** How far along a ray, in the shape's axes and in lengths of {@code direction}, it first meets the shape. */
    OptionalDouble meet(Vector3fc origin, Vector3fc direction) {
        Vector3f from = origin.sub(boxCentre, new Vector3f()).div(halfSize);
        Vector3f way = direction.div(halfSize, new Vector3f());
        Vector2f span = new Vector2f();
        if (!Intersectionf.intersectRayAab(from, way, new Vector3f(-1), new Vector3f(1), span)) {
            return OptionalDouble.empty();
        }
        float enters = Math.max(span.x, 0);
        int steps = 2 * solid.voxels.side;
        return IntStream.rangeClosed(0, steps)
                .mapToDouble(i -> enters + (span.y - enters) * i / steps)
                .filter(along -> solid.voxels.holds(from.fma((float) along, way, new Vector3f())))
                .findFirst();
    }

    private Vector3f fromBox(Vector3fc point) {
        return point.mul(halfSize, new Vector3f()).add(boxCentre);
    }

    /** As body/felt.glsl has it, under a plane that is {@code depth} over the centre of mass. */
    private double immersedShare(Vector3fc up, double depth) {
        if (kind == Kind.SPHERE) {
            double cap = clamp(0.5 + 0.5 * depth / halfSize.x(), 0, 1);
            return cap * cap * (3 - 2 * cap);
        }
        double share = 0;
        for (Solid.Piece piece : solid.pieces) {
            Vector3f climb = piece.sides().mul(halfSize, new Vector3f()).mul(up).absolute();
            double under = depth - fromBox(piece.centre()).dot(up);
            double major = climb.get(climb.maxComponent());
            double minor = Math.max(climb.setComponent(climb.maxComponent(), 0).length(), 1e-6 * major);
            double full = clamp((under - major / 2) / minor, -0.5, 0.5);
            double dry = clamp((under + major / 2) / minor, -0.5, 0.5);
            double wet = clamp((under - minor * (full + dry) / 2) / major + 0.5, 0, 1);
            share += piece.share() * (full + 0.5 + (dry - full) * wet);
        }
        return share;
    }

    private static double clamp(double value, double low, double high) {
        return Math.max(low, Math.min(high, value));
    }
}
