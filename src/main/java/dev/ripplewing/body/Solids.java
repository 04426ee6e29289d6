package dev.ripplewing.body;

import dev.ripplewing.scene.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3i;

/** The solids of the built-in shapes, and that of a mesh. */
final class Solids {
    private static final int RIM_POINTS = 12;

    /** One for each invocation of body/move.comp. */
    private static final int HULL_POINTS = 64;

    static final Solid BOX = new Solid(new Voxels(4, (x, y, z) -> true), 4, 4, cornersEdgesAndFaces());
    static final Solid SPHERE =
            new Solid(new Voxels(24, (x, y, z) -> x * x + y * y + z * z < 1), 1, 1, List.of(new Vector3f()));
    static final Solid DISC = new Solid(new Voxels(48, (x, y, z) -> x * x + z * z < 1), 8, 2, rims());

    private Solids() {}

    /** Three corners a triangle, within the box from -1 to 1. */
    static Solid hull(List<Vector3f> corners) {
        Voxels voxels = new Voxels(HullInterior.SIDE, new HullInterior(corners));
        if (voxels.isEmpty()) {
            throw holdsNoWater();
        }
        return new Solid(voxels, 8, 12, extremes(corners));
    }

    static BadInputException holdsNoWater() {
        return new BadInputException("the mesh cannot float, since it keeps water out of no space. Give it a bottom and"
                + " sides all round, with y up; the top may be open");
    }

    private static List<Vector3f> cornersEdgesAndFaces() {
        return IntStream.range(0, 27)
                .mapToObj(i -> new Vector3f(new Vector3i(i % 3, i / 9, i / 3 % 3)).sub(1, 1, 1))
                .filter(point -> point.lengthSquared() > 0)
                .toList();
    }

    private static List<Vector3f> rims() {
        return IntStream.range(0, 2 * RIM_POINTS)
                .mapToObj(i ->
                        new Vector3f(1, i < RIM_POINTS ? -1 : 1, 0).rotateY((float) (2 * Math.PI * i / RIM_POINTS)))
                .toList();
    }

    /** The farthest corners toward the box's corners, edges and faces, and along a Fibonacci spiral of directions. */
    private static List<Vector3f> extremes(List<Vector3f> corners) {
        List<Vector3f> directions = new ArrayList<>(cornersEdgesAndFaces());
        int more = HULL_POINTS - directions.size();
        for (int i = 0; i < more; i++) {
            float y = (2f * i + 1) / more - 1;
            directions.add(new Vector3f((float) Math.sqrt(1 - y * y), y, 0).rotateY(2.399963f * i));
        }
        List<Vector3f> distinct = corners.stream().distinct().toList();
        return directions.stream()
                .map(direction -> Collections.max(distinct, Comparator.comparingDouble(it -> it.dot(direction))))
                .distinct()
                .toList();
    }
}
