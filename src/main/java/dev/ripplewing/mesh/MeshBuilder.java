package dev.ripplewing.mesh;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.ripplewing.mesh.ObjFile.Face;
import dev.ripplewing.scene.Vec2;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Turns an OBJ file's faces into {@link Triangles}: fits them, cuts them up and supplies missing normals. */
final class MeshBuilder {
    /** A face that leans more than about 35 degrees from the mean of those at a corner keeps its own normal there. */
    private static final double CREASE_COSINE = 0.82;

    /** UVs that cover less of the pond than this only pick colours from a palette. It is 100 cells of a 1024² grid. */
    private static final double LEAST_POND_SHARE = 1e-4;

    private static final Vector3d NO_UV = new Vector3d();

    private final ObjFile obj;
    private final Vector3d centre = new Vector3d();
    private final double fileRadius;
    private final Triangles.UvSquare pond;
    private final List<Vector3d> smoothNormals;

    private record Group(String material, boolean ripples) {}

    private record Bounds(Vector3d low, Vector3d high) {
        static Bounds of(Stream<Vector3d> points) {
            Bounds bounds = new Bounds(new Vector3d(Double.MAX_VALUE), new Vector3d(-Double.MAX_VALUE));
            points.forEach(point -> {
                bounds.low.min(point);
                bounds.high.max(point);
            });
            return bounds;
        }
    }

    MeshBuilder(ObjFile obj) {
        this.obj = obj;
        fileRadius = fitUnitSphere();
        pond = pondSquare();
        smoothNormals =
                Stream.generate(Vector3d::new).limit(obj.positions.size()).toList();
        for (Face face : obj.faces) {
            Vector3d normal = Polygon.normal(obj.outline(face));
            face.corners().forEach(i -> smoothNormals.get(face.position(i)).add(normal));
        }
    }

    Triangles triangles(Path file, MaterialLibrary library) {
        boolean ripples = obj.faces.stream().mapToDouble(this::pondShare).sum() >= LEAST_POND_SHARE;
        boolean namesMaterials = obj.faces.stream().anyMatch(face -> !face.material.isEmpty());
        FloatBuffer out = FloatBuffer.allocate(obj.triangles * Triangles.TRIANGLE_FLOATS);
        List<Triangles.Part> parts = new ArrayList<>();
        obj.faces.stream()
                .collect(groupingBy(
                        face -> new Group(face.material, ripples && pondShare(face) > 0), LinkedHashMap::new, toList()))
                .forEach((group, faces) -> {
                    int first = out.position() / Triangles.TRIANGLE_FLOATS;
                    faces.forEach(face -> write(face, out));
                    int count = out.position() / Triangles.TRIANGLE_FLOATS - first;
                    Material material = namesMaterials ? library.named(group.material) : library.only();
                    parts.add(new Triangles.Part(first, count, material, group.ripples));
                });
        List<String> materialNotices = new ArrayList<>(library.notices());
        if (obj.hasVertexColours
                && parts.stream().noneMatch(part -> part.material().texture().isPresent())) {
            materialNotices.add(file + " has vertex colours, which are not drawn. Bake them into a texture");
        }
        return new Triangles(file, out.array(), fileRadius, centre, pond, parts, materialNotices);
    }

    private void write(Face face, FloatBuffer out) {
        List<Vector3d> outline = obj.outline(face);
        Vector3d flat = Polygon.normal(outline);
        boolean hasUvs = face.hasUvs();
        for (int corner : Polygon.triangulate(outline, flat)) {
            put(out, outline.get(corner));
            put(out, normal(face, corner, flat));
            Vector3d uv = hasUvs ? obj.uvs.get(face.uv(corner)) : NO_UV;
            out.put((float) ((uv.x - pond.origin().x()) / pond.side()));
            out.put((float) ((1 - uv.y - pond.origin().y()) / pond.side()));
        }
    }

    private static void put(FloatBuffer out, Vector3d vector) {
        out.put((float) vector.x).put((float) vector.y).put((float) vector.z);
    }

    /** The area of a face's UVs, over the pond's. */
    private double pondShare(Face face) {
        if (!face.hasUvs()) {
            return 0;
        }
        List<Vector3d> uvs = face.select(obj.uvs, face::uv);
        return Math.abs(Polygon.normal(uvs).z) / (2 * pond.side() * pond.side());
    }

    /** Of length 1. */
    private Vector3d normal(Face face, int corner, Vector3d flat) {
        Vector3d smooth = smoothNormals.get(face.position(corner));
        Vector3d given = face.hasNormal(corner) ? obj.normals.get(face.normal(corner)) : null;
        Vector3d chosen = given != null && given.lengthSquared() > 0
                ? given
                : smooth.angleCos(flat) > CREASE_COSINE ? smooth : flat;
        Vector3d unit = chosen.normalize(new Vector3d());
        return unit.isFinite() ? unit : unit.set(0, 1, 0);
    }

    /** By the vertices that faces use: a file may hold stray ones. Returns the radius that it had. */
    private double fitUnitSphere() {
        BitSet used = new BitSet();
        obj.faces.forEach(face -> face.corners().map(face::position).forEach(used::set));
        List<Vector3d> points = used.stream().mapToObj(obj.positions::get).toList();
        Bounds bounds = Bounds.of(points.stream());
        bounds.low().lerp(bounds.high(), 0.5, centre);
        double radius = points.stream().mapToDouble(centre::distance).reduce(Float.MIN_NORMAL, Math::max);
        points.forEach(point -> point.sub(centre).div(radius));
        return radius;
    }

    /** Repeating the pond with the texture would show each drop many times over, so one pond covers all the UVs. */
    private Triangles.UvSquare pondSquare() {
        Bounds uv = Bounds.of(
                obj.faces.stream().filter(Face::hasUvs).flatMap(face -> face.select(obj.uvs, face::uv).stream()));
        double side = Math.max(1, Math.max(uv.high().x - uv.low().x, uv.high().y - uv.low().y));
        double left = Math.min(uv.low().x, Math.max(0, uv.high().x - side));
        double bottom = Math.min(uv.low().y, Math.max(0, uv.high().y - side));
        return new Triangles.UvSquare(new Vec2(left, 1 - bottom - side), side);
    }
}
