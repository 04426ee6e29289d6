package dev.ripplewing.mesh;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Vec2;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Reads a level or a body from glTF 2.0 or Wavefront OBJ. */
public final class ModelFile {
    private ModelFile() {}

    public static boolean isGltf(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.gl(tf|b)");
    }

    /** What cannot be drawn draws a notice, and what is wrong throws {@link BadInputException}. */
    public static Model read(Path file) {
        Set<String> notices = new LinkedHashSet<>();
        Model model = isGltf(file) ? fromGltf(file, notices) : fromObj(file, notices);
        notices.forEach(notice -> System.getLogger("ripplewing").log(System.Logger.Level.WARNING, notice));
        return model;
    }

    /** The file itself, and those that it names. */
    public static List<Path> files(Path file) {
        return isGltf(file) ? new GltfFile(file).files() : ObjFile.files(file);
    }

    private static Model fromGltf(Path file, Set<String> notices) {
        GltfFile gltf = new GltfFile(file);
        try {
            return new GltfScene(gltf, notice -> notices.add(file + ": " + notice)).build();
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }

    private static Model fromObj(Path file, Set<String> notices) {
        Triangles mesh = ObjFile.readWithOrWithoutUvs(file);
        notices.addAll(mesh.materialNotices);
        ModelBuilder builder = new ModelBuilder();
        Map<Path, Surface.Picture> pictures = new HashMap<>();
        Function<TextureMap, Surface.Texture> texture =
                map -> new Surface.Texture(pictures.computeIfAbsent(map.file(), EncodedPicture::read), !map.clamped());
        for (Triangles.Part part : mesh.parts) {
            Material material = part.material();
            Vector3fc color = material.texture().isPresent()
                    ? new Vector3f(1)
                    : material.colour().orElse(new Vector3f(0.5f));
            var surface = new Surface(
                    new Vector4f(color, 1),
                    material.texture().map(texture).orElse(null),
                    material.normals().map(texture).orElse(null),
                    1,
                    material.texture().isPresent() ? 0.5f : 0,
                    0.9f,
                    new Vector3f());
            for (int triangle = part.first(); triangle < part.first() + part.count(); triangle++) {
                addTriangle(builder, surface, mesh, triangle, material.texture().or(material::normals));
            }
        }
        try {
            return builder.build();
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }

    private static void addTriangle(
            ModelBuilder builder, Surface surface, Triangles mesh, int triangle, Optional<TextureMap> map) {
        Vec2 scale = map.map(TextureMap::scale).orElse(new Vec2(1, 1));
        Vec2 offset = map.map(TextureMap::offset).orElse(new Vec2(0, 0));
        builder.begin(surface, 3);
        for (int corner = 0; corner < 3; corner++) {
            double u = mesh.pond.origin().x() + mesh.pond.side() * mesh.get(triangle, corner, Triangles.ON_POND);
            double up =
                    1 - mesh.pond.origin().y() - mesh.pond.side() * mesh.get(triangle, corner, Triangles.ON_POND + 1);
            builder.vertex(
                    new Vector3d(mesh.position(3 * triangle + corner))
                            .mul(mesh.radius)
                            .add(mesh.centre),
                    mesh.normal(3 * triangle + corner),
                    (float) (u * scale.x() + offset.x()),
                    (float) (1 - up * scale.y() - offset.y()),
                    new Vector4f(1));
        }
        builder.triangle(0, 1, 2);
    }
}
