package dev.ripplewing.mesh;

import java.util.Optional;
import org.joml.Vector3fc;

/**
 * The diffuse colour of some faces. A texture replaces the colour: exporters write black or grey beside one.
 *
 * @param colour linear red, green and blue
 * @param normals a normal map, which only a level is drawn with
 */
public record Material(Optional<Vector3fc> colour, Optional<TextureMap> texture, Optional<TextureMap> normals) {
    public static final Material NONE = new Material(Optional.empty(), Optional.empty());

    public Material(Optional<Vector3fc> colour, Optional<TextureMap> texture) {
        this(colour, texture, Optional.empty());
    }
}
