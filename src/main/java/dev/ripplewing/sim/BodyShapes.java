package dev.ripplewing.sim;

import dev.ripplewing.body.BoatHull;
import dev.ripplewing.body.Shape;
import dev.ripplewing.mesh.ObjFile;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Turns a scene's body shapes into the solver's. Equal ones are made once, and a mesh is read once. */
final class BodyShapes {
    private final Map<Body.Shape, Shape> made = new HashMap<>();

    Shape of(Body.Shape shape) {
        return made.computeIfAbsent(shape, BodyShapes::make);
    }

    /** The next use of a mesh reads its file again. */
    void clear() {
        made.clear();
    }

    private static Shape make(Body.Shape shape) {
        if (shape instanceof Body.Box box) {
            return Shape.box(box.size().x(), box.size().y(), box.size().z());
        } else if (shape instanceof Body.Sphere sphere) {
            return Shape.sphere(sphere.radius());
        } else if (shape instanceof Body.Boat boat) {
            return BoatHull.of(boat.size().x(), boat.size().y(), boat.size().z());
        }
        var hull = (Body.Hull) shape;
        double[] xyz = ObjFile.readShape(hull.mesh());
        List<Vector3f> corners = IntStream.range(0, xyz.length / 3)
                .mapToObj(i -> new Vector3f().set(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]))
                .toList();
        hull.size().ifPresent(size -> stretch(corners, size));
        try {
            return Shape.hull(corners.toArray(Vector3fc[]::new));
        } catch (BadInputException e) {
            throw e.at(hull.mesh().toString());
        }
    }

    private static void stretch(List<Vector3f> corners, Vec3 size) {
        Vector3f low = corners.stream().collect(() -> new Vector3f(Float.MAX_VALUE), Vector3f::min, Vector3f::min);
        Vector3f high = corners.stream().collect(() -> new Vector3f(-Float.MAX_VALUE), Vector3f::max, Vector3f::max);
        Vector3f scale = new Vector3f().set(size.x(), size.y(), size.z()).div(high.sub(low));
        corners.forEach(corner -> corner.mul(scale));
    }
}
