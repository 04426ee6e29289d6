package dev.ripplewing.mesh;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** A glTF file's materials, each read once. */
final class GltfMaterials {
    private static final int REPEAT = 10497;
    private static final int MIRRORED_REPEAT = 33648;

    /** A surface, the attribute that holds its UVs, and what is done to them. */
    record Mapped(Surface surface, String uvs, Matrix3x2fc transform) {}

    private final GltfFile file;
    private final Consumer<String> notices;
    private final Map<String, Mapped> materials = new HashMap<>();
    private final Map<String, Optional<Surface.Picture>> pictures = new HashMap<>();

    GltfMaterials(GltfFile file, Consumer<String> notices) {
        this.file = file;
        this.notices = notices;
    }

    Mapped of(GltfObject primitive) {
        if (!primitive.has("material")) {
            return new Mapped(Surface.matt(new Vector3f(0.6f)), "TEXCOORD_0", new Matrix3x2f());
        }
        GltfObject material = file.follow(primitive, "material", "materials");
        return materials.computeIfAbsent(material.place(), place -> read(material));
    }

    private Mapped read(GltfObject material) {
        boolean glossy = material.object("extensions").has("KHR_materials_pbrSpecularGlossiness");
        GltfObject model = glossy
                ? material.object("extensions").object("KHR_materials_pbrSpecularGlossiness")
                : material.object("pbrMetallicRoughness");
        String base = glossy ? "diffuse" : "baseColor";
        double[] color = model.numbers(base + "Factor", 1, 1, 1, 1);
        double[] glow = material.has("emissiveTexture") ? new double[3] : material.numbers("emissiveFactor", 0, 0, 0);
        String alpha = material.text("alphaMode", "OPAQUE");
        if (alpha.equals("BLEND")) {
            notices.accept("blended materials are drawn as cut-outs, at an alpha of a half");
        }
        if (model.has("metallicRoughnessTexture")
                || material.has("occlusionTexture")
                || material.has("emissiveTexture")) {
            notices.accept("maps of roughness, metal, occlusion and emission are not drawn");
        }
        var surface = new Surface(
                new Vector4f().set(color[0], color[1], color[2], color[3]),
                texture(model.object(base + "Texture")),
                texture(material.object("normalTexture")),
                (float) material.object("normalTexture").number("scale", 1),
                alpha.equals("OPAQUE") ? 0 : (float) material.number("alphaCutoff", 0.5),
                (float) (glossy ? 1 - model.number("glossinessFactor", 1) : model.number("roughnessFactor", 1)),
                new Vector3f().set(glow[0], glow[1], glow[2]));
        GltfObject laid =
                model.has(base + "Texture") ? model.object(base + "Texture") : material.object("normalTexture");
        GltfObject change = laid.object("extensions").object("KHR_texture_transform");
        double[] offset = change.numbers("offset", 0, 0);
        double[] scale = change.numbers("scale", 1, 1);
        var transform = new Matrix3x2f()
                .translate((float) offset[0], (float) offset[1])
                .rotate((float) -change.number("rotation", 0))
                .scale((float) scale[0], (float) scale[1]);
        return new Mapped(surface, "TEXCOORD_" + change.whole("texCoord", laid.whole("texCoord", 0)), transform);
    }

    private Surface.@Nullable Texture texture(GltfObject use) {
        if (use.json().isEmpty()) {
            return null;
        }
        GltfObject texture = file.follow(use, "index", "textures");
        GltfObject source =
                texture.has("source") ? texture : texture.object("extensions").object("EXT_texture_webp");
        if (!source.has("source")) {
            notices.accept(texture.place() + " has no PNG, JPEG or WebP image, and is not drawn");
            return null;
        }
        GltfObject image = file.follow(source, "source", "images");
        Optional<Surface.Picture> picture = pictures.computeIfAbsent(image.place(), place -> file.picture(image));
        if (picture.isEmpty()) {
            notices.accept(
                    image.text("uri", "") + " is missing, so the model is drawn without it. Put it in the same folder");
            return null;
        }
        GltfObject sampler =
                texture.has("sampler") ? file.follow(texture, "sampler", "samplers") : texture.object("sampler");
        List<Integer> wraps = List.of(sampler.whole("wrapS", REPEAT), sampler.whole("wrapT", REPEAT));
        if (wraps.contains(MIRRORED_REPEAT)) {
            notices.accept("textures that repeat mirrored are repeated plainly");
        }
        return new Surface.Texture(picture.get(), wraps.contains(REPEAT) || wraps.contains(MIRRORED_REPEAT));
    }
}
