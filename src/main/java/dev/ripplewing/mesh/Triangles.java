package dev.ripplewing.mesh;

import dev.ripplewing.scene.Vec2;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A user's mesh, scaled to fill the unit sphere. Corners are not shared, and lie as backdrop/mesh.vert reads them. */
public final class Triangles {
    static final int POSITION = 0;
    static final int NORMAL = 3;
    /** A position on the pond. */
    static final int ON_POND = 6;

    static final int CORNER_FLOATS = 8;
    static final int TRIANGLE_FLOATS = 3 * CORNER_FLOATS;

    /** The square of UV space, with v down, that the pond covers. It is 0 to 1 unless the mesh's UVs go beyond. */
    public record UvSquare(Vec2 origin, double side) {}

    /** A run of triangles with one material. They take no ripples if their UVs have no area. */
    public record Part(int first, int count, Material material, boolean ripples) {}

    public final Path file;
    public final float[] corners;
    /** Of the sphere round the mesh before it was scaled, in the file's units. */
    public final double radius;

    /** Of that sphere. */
    final Vector3dc centre;

    public final UvSquare pond;
    public final List<Part> parts;

    /** What the user should hear if the materials are drawn, such as that a texture is missing. */
    public final List<String> materialNotices;

    Triangles(
            Path file,
            float[] corners,
            double radius,
            Vector3dc centre,
            UvSquare pond,
            List<Part> parts,
            List<String> materialNotices) {
        this.file = file;
        this.corners = corners;
        this.radius = radius;
        this.centre = centre;
        this.pond = pond;
        this.parts = List.copyOf(parts);
        this.materialNotices = List.copyOf(materialNotices);
    }

    public int count() {
        return corners.length / TRIANGLE_FLOATS;
    }

    /** Of one of the {@code 3 * count()} corners. */
    public Vector3f position(int corner) {
        return vector(corner * CORNER_FLOATS + POSITION);
    }

    public Vector3f normal(int corner) {
        return vector(corner * CORNER_FLOATS + NORMAL);
    }

    private Vector3f vector(int first) {
        return new Vector3f(corners[first], corners[first + 1], corners[first + 2]);
    }

    float get(int triangle, int corner, int member) {
        return corners[(3 * triangle + corner) * CORNER_FLOATS + member];
    }

    /** Whether a triangle covers any of the pond. One that has no UVs does not. */
    boolean isMapped(int triangle) {
        return edge(triangle, 1, ON_POND) * edge(triangle, 2, ON_POND + 1)
                != edge(triangle, 2, ON_POND) * edge(triangle, 1, ON_POND + 1);
    }

    /** How much a member grows from the first corner to another. */
    double edge(int triangle, int corner, int member) {
        return (double) get(triangle, corner, member) - get(triangle, 0, member);
    }
}
