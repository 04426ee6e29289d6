package dev.ripplewing.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** A face with any number of corners, which may be concave and need not be quite flat. */
final class Polygon {
    private Polygon() {}

    /** Its length is twice the area. */
    static Vector3d normal(List<Vector3d> corners) {
        Vector3d sum = new Vector3d();
        for (int i = 2; i < corners.size(); i++) {
            sum.add(cross(corners.get(0), corners.get(i - 1), corners.get(i)));
        }
        return sum;
    }

    /** Clips ears, and returns three corners for each. An outline that crosses itself may have none: any will do. */
    static int[] triangulate(List<Vector3d> corners, Vector3d normal) {
        if (corners.size() == 3) {
            return new int[] {0, 1, 2};
        }
        List<Integer> left =
                new ArrayList<>(IntStream.range(0, corners.size()).boxed().toList());
        IntStream.Builder triangles = IntStream.builder();
        int first = 0;
        int tries = 0;
        while (left.size() >= 3) {
            int a = left.get(first % left.size());
            int b = left.get((first + 1) % left.size());
            int c = left.get((first + 2) % left.size());
            if (++tries > left.size() || isEar(corners.get(a), corners.get(b), corners.get(c), left, corners, normal)) {
                triangles.add(a).add(b).add(c);
                left.remove(Integer.valueOf(b));
                tries = 0;
            } else {
                first = (first + 1) % left.size();
            }
        }
        return triangles.build().toArray();
    }

    private static boolean isEar(
            Vector3d a, Vector3d b, Vector3d c, List<Integer> left, List<Vector3d> corners, Vector3d normal) {
        return cross(a, b, c).dot(normal) > 0
                && left.stream()
                        .map(corners::get)
                        .filter(point -> !point.equals(a) && !point.equals(b) && !point.equals(c))
                        .noneMatch(point -> cross(a, b, point).dot(normal) >= 0
                                && cross(b, c, point).dot(normal) >= 0
                                && cross(c, a, point).dot(normal) >= 0);
    }

    private static Vector3d cross(Vector3d a, Vector3d b, Vector3d c) {
        return b.sub(a, new Vector3d()).cross(c.x - a.x, c.y - a.y, c.z - a.z);
    }
}
