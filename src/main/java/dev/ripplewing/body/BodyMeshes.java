package dev.ripplewing.body;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.GeometryUtils;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Triangles to draw each shape with, in the box from -1 to 1. */
final class BodyMeshes {
    private static final int AROUND = 40;
    private static final int SPHERE_ROWS = 20;

    record Corner(Vector3fc position, Vector3fc normal) implements Block {
        static final int BYTES = 32;

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, position);
            Std140.put(out, normal);
        }
    }

    private BodyMeshes() {}

    static List<Corner> of(Shape shape) {
        return switch (shape.kind) {
            case BOX -> box();
            case SPHERE -> sphere();
            case DISC -> disc();
            case HULL -> shape.corners;
        };
    }

    /** Gives the three corners of each triangle its normal. */
    static List<Corner> flat(List<Vector3fc> positions) {
        List<Corner> corners = new ArrayList<>();
        for (int i = 0; i + 2 < positions.size(); i += 3) {
            Vector3f normal = new Vector3f();
            GeometryUtils.normal(positions.get(i), positions.get(i + 1), positions.get(i + 2), normal);
            positions.subList(i, i + 3).forEach(position -> corners.add(new Corner(position, normal)));
        }
        return corners;
    }

    private static List<Corner> box() {
        List<Vector3fc> positions = new ArrayList<>();
        for (int face = 0; face < 6; face++) {
            for (int corner : new int[] {0, 1, 2, 2, 1, 3}) {
                positions.add(new Vector3f()
                        .setComponent(face % 3, face < 3 ? -1 : 1)
                        .setComponent((face + 1) % 3, corner % 2 == 0 ? -1 : 1)
                        .setComponent((face + 2) % 3, corner < 2 ? -1 : 1));
            }
        }
        return flat(positions);
    }

    private static List<Corner> sphere() {
        return lathe(IntStream.rangeClosed(0, SPHERE_ROWS)
                .mapToObj(row -> new Vector3f(0, -1, 0).rotateZ((float) (Math.PI * row / SPHERE_ROWS)))
                .map(point -> new Corner(point, point))
                .toList());
    }

    private static List<Corner> disc() {
        Vector3f down = new Vector3f(0, -1, 0);
        Vector3f out = new Vector3f(1, 0, 0);
        Vector3f up = new Vector3f(0, 1, 0);
        Vector3f lowerRim = new Vector3f(1, -1, 0);
        Vector3f upperRim = new Vector3f(1, 1, 0);
        return lathe(List.of(
                new Corner(down, down),
                new Corner(lowerRim, down),
                new Corner(lowerRim, out),
                new Corner(upperRim, out),
                new Corner(upperRim, up),
                new Corner(up, up)));
    }

    /** Turns a profile about y. */
    private static List<Corner> lathe(List<Corner> profile) {
        List<Corner> corners = new ArrayList<>();
        for (int quad = 0; quad < AROUND * (profile.size() - 1); quad++) {
            for (int corner : new int[] {0, 1, 2, 2, 1, 3}) {
                Corner point = profile.get(quad / AROUND + corner / 2);
                float angle = (float) (2 * Math.PI * ((quad + corner % 2) % AROUND) / AROUND);
                corners.add(new Corner(
                        point.position().rotateY(angle, new Vector3f()),
                        point.normal().rotateY(angle, new Vector3f())));
            }
        }
        return corners;
    }
}
