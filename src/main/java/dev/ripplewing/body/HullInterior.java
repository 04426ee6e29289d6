package dev.ripplewing.body;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The space that a hull keeps water out of: every point that has some of the mesh below it and on all four sides. So
 * an open boat is solid up to its rim, the gap in a catamaran is not, and neither winding nor overlapping parts matter.
 */
final class HullInterior implements Voxels.Inside {
    static final int SIDE = 96;

    /** Lets no ray slip between two triangles. */
    private static final double SLACK = 1e-6;

    /** For the rays along each axis, where each first and last meets the mesh. */
    private final float[][] first = new float[3][SIDE * SIDE];

    private final float[][] last = new float[3][SIDE * SIDE];

    /** Three corners a triangle, within the box from -1 to 1. */
    HullInterior(List<Vector3f> corners) {
        for (int axis = 0; axis < 3; axis++) {
            Arrays.fill(first[axis], Float.POSITIVE_INFINITY);
            Arrays.fill(last[axis], Float.NEGATIVE_INFINITY);
            for (int i = 0; i + 2 < corners.size(); i += 3) {
                rasterize(
                        axis,
                        along(axis, corners.get(i)),
                        along(axis, corners.get(i + 1)),
                        along(axis, corners.get(i + 2)));
            }
        }
    }

    @Override
    public boolean test(double x, double y, double z) {
        int alongX = ray(y, z);
        int alongZ = ray(x, y);
        return first[1][ray(z, x)] <= y
                && first[0][alongX] <= x
                && x <= last[0][alongX]
                && first[2][alongZ] <= z
                && z <= last[2][alongZ];
    }

    private static int ray(double u, double v) {
        return Voxels.step(v, SIDE) * SIDE + Voxels.step(u, SIDE);
    }

    /** With z along the axis. */
    private static Vector3d along(int axis, Vector3fc point) {
        return new Vector3d(point.get((axis + 1) % 3), point.get((axis + 2) % 3), point.get(axis));
    }

    private void rasterize(int axis, Vector3d a, Vector3d b, Vector3d c) {
        Vector3d low = a.min(b, new Vector3d()).min(c);
        Vector3d high = a.max(b, new Vector3d()).max(c);
        b.sub(a);
        c.sub(a);
        double area = b.x * c.y - b.y * c.x;
        for (int row = Voxels.step(low.y, SIDE); row <= Voxels.step(high.y, SIDE); row++) {
            for (int column = Voxels.step(low.x, SIDE); column <= Voxels.step(high.x, SIDE); column++) {
                double u = (2 * column + 1.0) / SIDE - 1 - a.x;
                double v = (2 * row + 1.0) / SIDE - 1 - a.y;
                double towardB = (u * c.y - v * c.x) / area;
                double towardC = (b.x * v - b.y * u) / area;
                if (towardB >= -SLACK && towardC >= -SLACK && towardB + towardC <= 1 + SLACK) {
                    float met = (float) (a.z + towardB * b.z + towardC * c.z);
                    int ray = row * SIDE + column;
                    first[axis][ray] = Math.min(first[axis][ray], met);
                    last[axis][ray] = Math.max(last[axis][ray], met);
                }
            }
        }
    }
}
