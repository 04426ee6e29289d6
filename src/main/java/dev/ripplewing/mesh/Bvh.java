package dev.ripplewing.mesh;

import dev.ripplewing.scene.Vec2;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A tree of boxes round a mesh's triangles, so that a ray tests a few dozen of them and not all. */
public final class Bvh {
    private static final int LEAF_TRIANGLES = 8;

    /** So that rounding lets no ray pass between two triangles, or miss a box that has no thickness. */
    private static final double TOLERANCE = 1e-6;

    /** Holds the triangles {@code order[from]} up to {@code order[to]}. A leaf has no children. */
    private final class Node {
        final float[] low = {1, 1, 1};
        final float[] high = {-1, -1, -1};
        final int from;
        final int to;
        final Node[] children;

        /** {@code boxes} has each triangle's low and high corner, in the same order as {@link #order}. */
        Node(float[] boxes, int from, int to) {
            this.from = from;
            this.to = to;
            for (int i = from; i < to; i++) {
                for (int axis = 0; axis < 3; axis++) {
                    low[axis] = Math.min(low[axis], boxes[6 * i + axis]);
                    high[axis] = Math.max(high[axis], boxes[6 * i + 3 + axis]);
                }
            }
            if (to - from <= LEAF_TRIANGLES) {
                children = NONE;
            } else {
                int middle = split(boxes);
                children = new Node[] {new Node(boxes, from, middle), new Node(boxes, middle, to)};
            }
        }

        /** Parts the triangles at their mean along the longest side, or in the middle if that is too lopsided. */
        private int split(float[] boxes) {
            int axis = 0;
            for (int other = 1; other < 3; other++) {
                axis = high[other] - low[other] > high[axis] - low[axis] ? other : axis;
            }
            double sum = 0;
            for (int i = from; i < to; i++) {
                sum += boxes[6 * i + axis] + boxes[6 * i + 3 + axis];
            }
            int middle = from;
            for (int i = from; i < to; i++) {
                if (boxes[6 * i + axis] + boxes[6 * i + 3 + axis] < sum / (to - from)) {
                    swap(boxes, i, middle++);
                }
            }
            return Math.min(middle - from, to - middle) > (to - from) / 32 ? middle : (from + to) >>> 1;
        }
    }

    /** A ray, and the nearest triangle that it has met so far. */
    private final class Ray {
        final Vector3d origin;
        final Vector3d direction;
        double nearest = Double.POSITIVE_INFINITY;

        @Nullable
        Vec2 onPond;

        Ray(Vector3fc origin, Vector3fc direction) {
            this.origin = new Vector3d(origin);
            this.direction = new Vector3d(direction);
        }

        void visit(Node node) {
            if (!enters(node)) {
                return;
            }
            for (Node child : node.children) {
                visit(child);
            }
            for (int i = node.from; node.children.length == 0 && i < node.to; i++) {
                meet(order[i]);
            }
        }

        private boolean enters(Node node) {
            double in = 0;
            double out = nearest;
            for (int axis = 0; axis < 3; axis++) {
                double first = (node.low[axis] - TOLERANCE - origin.get(axis)) / direction.get(axis);
                double second = (node.high[axis] + TOLERANCE - origin.get(axis)) / direction.get(axis);
                in = Math.max(in, Math.min(first, second));
                out = Math.min(out, Math.max(first, second));
            }
            return in <= out;
        }

        /** Solves origin + t direction = corner + b edge1 + c edge2 by Cramer's rule, as Moller and Trumbore do. */
        private void meet(int triangle) {
            Vector3d corner = position(triangle, 0);
            Vector3d edge1 = position(triangle, 1).sub(corner);
            Vector3d edge2 = position(triangle, 2).sub(corner);
            Vector3d offset = origin.sub(corner, new Vector3d());
            Vector3d p = direction.cross(edge2, new Vector3d());
            Vector3d q = offset.cross(edge1, new Vector3d());
            double determinant = edge1.dot(p);
            double b = offset.dot(p) / determinant;
            double c = direction.dot(q) / determinant;
            double t = edge2.dot(q) / determinant;
            if (b >= -TOLERANCE && c >= -TOLERANCE && b + c <= 1 + TOLERANCE && t > 0 && t < nearest) {
                nearest = t;
                onPond = mesh.isMapped(triangle)
                        ? new Vec2(
                                blend(triangle, Triangles.ON_POND, b, c), blend(triangle, Triangles.ON_POND + 1, b, c))
                        : null;
            }
        }
    }

    private static final Node[] NONE = {};

    private final Triangles mesh;
    private final int[] order;
    private final Node root;

    public Bvh(Triangles mesh) {
        this.mesh = mesh;
        order = IntStream.range(0, mesh.count()).toArray();
        float[] boxes = new float[6 * order.length];
        for (int triangle : order) {
            for (int axis = 0; axis < 3; axis++) {
                float a = mesh.get(triangle, 0, axis);
                float b = mesh.get(triangle, 1, axis);
                float c = mesh.get(triangle, 2, axis);
                boxes[6 * triangle + axis] = Math.min(a, Math.min(b, c));
                boxes[6 * triangle + 3 + axis] = Math.max(a, Math.max(b, c));
            }
        }
        root = new Node(boxes, 0, order.length);
    }

    /** The position on the pond of the first point that a ray meets, from either side. */
    public Optional<Vec2> pick(Vector3fc origin, Vector3fc direction) {
        Ray ray = new Ray(origin, direction);
        ray.visit(root);
        return Optional.ofNullable(ray.onPond);
    }

    private Vector3d position(int triangle, int corner) {
        return new Vector3d(
                mesh.get(triangle, corner, 0), mesh.get(triangle, corner, 1), mesh.get(triangle, corner, 2));
    }

    private double blend(int triangle, int member, double b, double c) {
        return mesh.get(triangle, 0, member) + b * mesh.edge(triangle, 1, member) + c * mesh.edge(triangle, 2, member);
    }

    private void swap(float[] boxes, int i, int j) {
        int triangle = order[i];
        order[i] = order[j];
        order[j] = triangle;
        for (int member = 0; member < 6; member++) {
            float kept = boxes[6 * i + member];
            boxes[6 * i + member] = boxes[6 * j + member];
            boxes[6 * j + member] = kept;
        }
    }
}
