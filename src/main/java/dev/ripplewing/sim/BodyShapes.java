package dev.ripplewing.sim;

import dev.ripplewing.body.BoatHull;
import dev.ripplewing.body.Shape;
import dev.ripplewing.mesh.Model;
import dev.ripplewing.mesh.ModelFile;
import dev.ripplewing.mesh.ObjFile;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Body;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Turns a scene's body shapes into the solver's. Equal ones are made once, and a mesh is read once. */
public final class BodyShapes {
    /**
     * A glTF model as a body wears it.
     *
     * @param offset added to its vertices after {@code scale}, which puts the centre of mass at the origin
     */
    public record Look(Model model, Vector3fc scale, Vector3fc offset) {}

    /** {@code look} is null for the shapes that are painted alike. */
    record Made(Shape shape, @Nullable Look look) {}

    private final Map<Body.Shape, Made> made = new HashMap<>();

    Made of(Body.Shape shape) {
        return made.computeIfAbsent(shape, BodyShapes::make);
    }

    /** The next use of a mesh reads its file again. */
    void clear() {
        made.clear();
    }

    private static Made make(Body.Shape shape) {
        if (shape instanceof Body.Box box) {
            return new Made(Shape.box(box.size().x(), box.size().y(), box.size().z()), null);
        } else if (shape instanceof Body.Sphere sphere) {
            return new Made(Shape.sphere(sphere.radius()), null);
        } else if (shape instanceof Body.Boat boat) {
            return new Made(
                    BoatHull.of(boat.size().x(), boat.size().y(), boat.size().z()), null);
        }
        var hull = (Body.Hull) shape;
        Model model = ModelFile.isGltf(hull.mesh()) ? ModelFile.read(hull.mesh()) : null;
        List<Vector3f> corners = model == null ? objCorners(hull.mesh()) : model.corners();
        Vector3f low = corners.stream().collect(() -> new Vector3f(Float.MAX_VALUE), Vector3f::min, Vector3f::min);
        Vector3f high = corners.stream().collect(() -> new Vector3f(-Float.MAX_VALUE), Vector3f::max, Vector3f::max);
        Vector3f scale = hull.size()
                .map(size -> new Vector3f().set(size.x(), size.y(), size.z()).div(high.sub(low)))
                .orElse(new Vector3f(1));
        try {
            Shape solid = Shape.hull(corners.stream().map(it -> it.mul(scale)).toArray(Vector3fc[]::new));
            return new Made(
                    solid,
                    model == null ? null : new Look(model, scale, solid.low().sub(low.mul(scale), new Vector3f())));
        } catch (BadInputException e) {
            throw e.at(hull.mesh().toString());
        }
    }

    private static List<Vector3f> objCorners(Path file) {
        double[] xyz = ObjFile.readShape(file);
        return IntStream.range(0, xyz.length / 3)
                .mapToObj(i -> new Vector3f().set(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]))
                .toList();
    }
}
