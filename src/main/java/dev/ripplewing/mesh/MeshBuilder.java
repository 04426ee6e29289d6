package dev.ripplewing.mesh;

import de.javagl.obj.ObjFace;
import dev.ripplewing.scene.Vec2;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Turns an OBJ file's faces into {@link Triangles}: fits them, cuts them up and supplies missing normals. */
final class MeshBuilder {
    /** A face that leans more than about 35 degrees from the mean of those at a corner keeps its own normal there. */
    private static final float CREASE_COSINE = 0.82f;

    private final ObjFile obj;
    private final Triangles.Sheet sheet;
    private final List<Vector3f> smoothNormals;

    private record Bounds(Vector3f low, Vector3f high) {
        static Bounds of(Stream<Vector3f> points) {
            Bounds bounds = new Bounds(new Vector3f(Float.MAX_VALUE), new Vector3f(-Float.MAX_VALUE));
            points.forEach(point -> {
                bounds.low.min(point);
                bounds.high.max(point);
            });
            return bounds;
        }
    }

    MeshBuilder(ObjFile obj) {
        this.obj = obj;
        fitUnitSphere();
        sheet = sheet();
        smoothNormals =
                Stream.generate(Vector3f::new).limit(obj.positions.size()).toList();
        for (ObjFace face : obj.faces) {
            Vector3f normal = Polygon.normal(outline(face));
            corners(face).forEach(i -> smoothNormals.get(face.getVertexIndex(i)).add(normal));
        }
    }

    Triangles triangles(@Nullable Path texture) {
        FloatBuffer out = FloatBuffer.allocate(obj.triangles * 3 * Triangles.CORNER_FLOATS);
        for (ObjFace face : obj.faces) {
            List<Vector3f> outline = outline(face);
            Vector3f flat = Polygon.normal(outline);
            for (int corner : Polygon.triangulate(outline, flat)) {
                Vector3f position = outline.get(corner);
                Vector3f normal = normal(face, corner, flat);
                Vector3f uv = face.containsTexCoordIndices() ? obj.uvs.get(face.getTexCoordIndex(corner)) : flat;
                out.put(position.x).put(position.y).put(position.z);
                out.put(normal.x).put(normal.y).put(normal.z);
                out.put((float) ((uv.x - sheet.origin().x()) / sheet.side()));
                out.put((float) ((1.0 - uv.y - sheet.origin().y()) / sheet.side()));
            }
        }
        return new Triangles(out.array(), sheet, texture);
    }

    /** Of length 1. */
    private Vector3f normal(ObjFace face, int corner, Vector3f flat) {
        Vector3f smooth = smoothNormals.get(face.getVertexIndex(corner));
        Vector3f given = face.containsNormalIndices() ? obj.normals.get(face.getNormalIndex(corner)) : null;
        Vector3f chosen = given != null && given.lengthSquared() > 0
                ? given
                : smooth.angleCos(flat) > CREASE_COSINE ? smooth : flat;
        Vector3f unit = chosen.normalize(new Vector3f());
        return unit.isFinite() ? unit : unit.set(0, 1, 0);
    }

    /** By the vertices that faces use: a file may hold stray ones. */
    private void fitUnitSphere() {
        boolean[] used = new boolean[obj.positions.size()];
        obj.faces.forEach(face -> corners(face).forEach(i -> used[face.getVertexIndex(i)] = true));
        List<Vector3f> points = IntStream.range(0, used.length)
                .filter(i -> used[i])
                .mapToObj(obj.positions::get)
                .toList();
        Bounds bounds = Bounds.of(points.stream());
        Vector3f centre = bounds.low().mul(0.5f).fma(0.5f, bounds.high());
        double radius = points.stream()
                .map(point -> point.sub(centre))
                .mapToDouble(it -> Math.hypot(Math.hypot(it.x, it.y), it.z))
                .reduce(Float.MIN_NORMAL, Math::max);
        points.forEach(point -> point.div((float) radius));
    }

    /** Repeating the pond with the texture would show each drop many times over, so one pond covers all the UVs. */
    private Triangles.Sheet sheet() {
        Bounds uv = Bounds.of(obj.uvs.stream());
        double side = Math.max(1, Math.max(uv.high().x - uv.low().x, uv.high().y - uv.low().y));
        double left = Math.min(uv.low().x, Math.max(0, uv.high().x - side));
        double bottom = Math.min(uv.low().y, Math.max(0, uv.high().y - side));
        return new Triangles.Sheet(new Vec2(left, 1 - bottom - side), side);
    }

    private List<Vector3f> outline(ObjFace face) {
        return corners(face)
                .mapToObj(i -> obj.positions.get(face.getVertexIndex(i)))
                .toList();
    }

    private static IntStream corners(ObjFace face) {
        return IntStream.range(0, face.getNumVertices());
    }
}
