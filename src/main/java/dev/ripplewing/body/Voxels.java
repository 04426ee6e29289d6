package dev.ripplewing.body;

import java.util.BitSet;
import org.joml.Vector3fc;

/** A solid as a cube of voxels, stretched over the box from -1 to 1. */
final class Voxels {
    /** Takes a point of the box. */
    interface Inside {
        boolean test(double x, double y, double z);
    }

    /** Takes the indices of a voxel. */
    interface Visitor {
        void visit(int x, int y, int z);
    }

    final int side;
    private final BitSet filled = new BitSet();

    Voxels(int side, Inside inside) {
        this.side = side;
        for (int i = 0; i < side * side * side; i++) {
            if (inside.test(centre(i % side), centre(i / (side * side)), centre(i / side % side))) {
                filled.set(i);
            }
        }
    }

    /** Which of {@code count} equal steps from -1 to 1 holds a coordinate. */
    static int step(double coordinate, int count) {
        return Math.max(0, Math.min(count - 1, (int) ((coordinate + 1) / 2 * count)));
    }

    double centre(int index) {
        return (2 * index + 1.0) / side - 1;
    }

    boolean isEmpty() {
        return filled.isEmpty();
    }

    boolean holds(Vector3fc point) {
        return filled.get((step(point.y(), side) * side + step(point.z(), side)) * side + step(point.x(), side));
    }

    void forEach(Visitor visitor) {
        for (int i = filled.nextSetBit(0); i >= 0; i = filled.nextSetBit(i + 1)) {
            visitor.visit(i % side, i / (side * side), i / side % side);
        }
    }
}
