package dev.ripplewing.mesh;

import dev.ripplewing.scene.BadInputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Walks a glTF file's scene, and puts its triangles where its nodes say. */
final class GltfScene {
    private static final Set<String> KNOWN_EXTENSIONS = Set.of(
            "KHR_texture_transform",
            "KHR_mesh_quantization",
            "KHR_materials_pbrSpecularGlossiness",
            "KHR_materials_unlit",
            "KHR_lights_punctual",
            "EXT_texture_webp");

    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    private record Placed(GltfObject object, Matrix4d worldFromLocal) {}

    private final GltfFile file;
    private final Consumer<String> notices;
    private final GltfMaterials materials;
    private final ModelBuilder builder = new ModelBuilder();

    GltfScene(GltfFile file, Consumer<String> notices) {
        this.file = file;
        this.notices = notices;
        materials = new GltfMaterials(file, notices);
    }

    Model build() {
        for (String extension : file.root.texts("extensionsRequired")) {
            if (!KNOWN_EXTENSIONS.contains(extension)) {
                throw new BadInputException(
                        "it needs the extension " + extension + ", which cannot be read. Export it again without "
                                + (extension.contains("draco") ? "Draco compression" : "that"));
            }
        }
        if (!file.root.objects("animations").isEmpty()
                || !file.root.objects("skins").isEmpty()) {
            notices.accept("animations and skins are not played");
        }
        List<Placed> primitives = primitives();
        long triangles =
                primitives.stream().mapToLong(it -> triangles(it.object())).sum();
        long vertices = primitives.stream()
                .mapToLong(it -> positions(it.object()).whole("count"))
                .sum();
        if (triangles > Model.MOST_TRIANGLES || vertices > 3L * Model.MOST_TRIANGLES) {
            throw new BadInputException(
                    "it has " + triangles + " triangles and " + vertices + " vertices, and the limit is "
                            + Model.MOST_TRIANGLES + " triangles with three vertices each. Simplify it");
        }
        primitives.forEach(it -> add(it.object(), it.worldFromLocal()));
        return builder.build();
    }

    private List<Placed> primitives() {
        List<Placed> found = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        Deque<Placed> waiting = new ArrayDeque<>();
        roots().forEach(node -> waiting.add(new Placed(node, transform(node))));
        while (!waiting.isEmpty()) {
            Placed node = waiting.remove();
            if (!seen.add(node.object().place())) {
                throw GltfObject.invalid(
                        node.object().place() + " is its own ancestor or has two parents, so the nodes form a cycle");
            }
            for (int index : node.object().wholes("children")) {
                GltfObject child =
                        file.root.element("nodes", index, node.object().place());
                waiting.add(new Placed(child, node.worldFromLocal().mul(transform(child), new Matrix4d())));
            }
            for (GltfObject primitive : node.object().has("mesh")
                    ? file.follow(node.object(), "mesh", "meshes").objects("primitives")
                    : List.<GltfObject>of()) {
                if (primitive.whole("mode", TRIANGLES) < TRIANGLES
                        || !primitive.object("attributes").has("POSITION")) {
                    notices.accept("points and lines are not drawn");
                } else {
                    found.add(new Placed(primitive, node.worldFromLocal()));
                }
            }
        }
        return found;
    }

    /** A file without a scene has all its nodes drawn. */
    private List<GltfObject> roots() {
        List<GltfObject> nodes = file.root.objects("nodes");
        if (file.root.objects("scenes").isEmpty() && !file.root.has("scene")) {
            Set<Integer> children = nodes.stream()
                    .flatMap(node -> node.wholes("children").stream())
                    .collect(Collectors.toSet());
            return IntStream.range(0, nodes.size())
                    .filter(i -> !children.contains(i))
                    .mapToObj(nodes::get)
                    .toList();
        }
        GltfObject scene = file.root.element("scenes", file.root.whole("scene", 0), "scene");
        return scene.wholes("nodes").stream()
                .map(index -> file.root.element("nodes", index, scene.place()))
                .toList();
    }

    private static Matrix4d transform(GltfObject node) {
        if (node.has("matrix")) {
            return new Matrix4d().set(node.numbers("matrix", new double[16]));
        }
        double[] turn = node.numbers("rotation", 0, 0, 0, 1);
        return new Matrix4d()
                .translationRotateScale(
                        new Vector3d(node.numbers("translation", 0, 0, 0)),
                        new Quaterniond(turn[0], turn[1], turn[2], turn[3]).normalize(),
                        new Vector3d(node.numbers("scale", 1, 1, 1)));
    }

    private GltfObject positions(GltfObject primitive) {
        return file.follow(primitive.object("attributes"), "POSITION", "accessors");
    }

    private int triangles(GltfObject primitive) {
        int corners = (primitive.has("indices") ? file.follow(primitive, "indices", "accessors") : positions(primitive))
                .whole("count");
        return primitive.whole("mode", TRIANGLES) == TRIANGLES ? corners / 3 : Math.max(0, corners - 2);
    }

    private void add(GltfObject primitive, Matrix4d worldFromLocal) {
        GltfMaterials.Mapped material = materials.of(primitive);
        var positions = new GltfAccessor(file, positions(primitive), 3);
        GltfAccessor normals = attribute(primitive, "NORMAL", 3, positions.count);
        GltfAccessor uvs = attribute(primitive, material.uvs(), 2, positions.count);
        GltfAccessor colors = attribute(primitive, "COLOR_0", 3, positions.count);
        Matrix3d turn = worldFromLocal.normal(new Matrix3d());
        Vector3d at = new Vector3d();
        Vector3f normal = new Vector3f();
        Vector2f uv = new Vector2f();
        Vector4f color = new Vector4f(1);
        builder.begin(material.surface(), positions.count);
        for (int i = 0; i < positions.count; i++) {
            worldFromLocal.transformPosition(at.set(positions.get(i, 0), positions.get(i, 1), positions.get(i, 2)));
            if (normals != null) {
                turn.transform(normal.set(normals.get(i, 0), normals.get(i, 1), normals.get(i, 2)))
                        .normalize();
            }
            if (uvs != null) {
                material.transform().transformPosition(uv.set(uvs.get(i, 0), uvs.get(i, 1)));
            }
            if (colors != null) {
                color.set(
                        colors.get(i, 0), colors.get(i, 1), colors.get(i, 2), colors.width > 3 ? colors.get(i, 3) : 1);
            }
            builder.vertex(at, normal, uv.x, uv.y, color);
        }
        addTriangles(primitive, positions.count, worldFromLocal.determinant3x3() < 0);
    }

    private void addTriangles(GltfObject primitive, int vertices, boolean mirrored) {
        GltfAccessor indices = primitive.has("indices")
                ? new GltfAccessor(file, file.follow(primitive, "indices", "accessors"), 1)
                : null;
        IntUnaryOperator vertex = corner -> {
            double index = indices == null ? corner : indices.get(corner, 0);
            if (!(index >= 0 && index < vertices)) {
                throw GltfObject.invalid(
                        primitive.place() + " has the index " + (long) index + ", and only " + vertices + " vertices");
            }
            return (int) index;
        };
        int mode = primitive.whole("mode", TRIANGLES);
        for (int i = 0, count = triangles(primitive); i < count; i++) {
            int first = mode == TRIANGLES ? 3 * i : i;
            int swap = mirrored != (mode == STRIP && i % 2 == 1) ? 1 : 0;
            builder.triangle(
                    vertex.applyAsInt(mode == FAN ? 0 : first),
                    vertex.applyAsInt(first + 1 + swap),
                    vertex.applyAsInt(first + 2 - swap));
        }
    }

    private @Nullable GltfAccessor attribute(GltfObject primitive, String name, int width, int vertices) {
        GltfObject attributes = primitive.object("attributes");
        GltfAccessor found =
                attributes.has(name) ? new GltfAccessor(file, file.follow(attributes, name, "accessors"), width) : null;
        if (found != null && found.count < vertices) {
            throw GltfObject.invalid(
                    primitive.place() + " has " + vertices + " vertices, and " + name + " for " + found.count);
        }
        return found;
    }
}
