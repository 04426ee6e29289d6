package dev.ripplewing.gpu;

/** How a shader samples an image. All but {@link #TILED} clamp at the edges. */
public enum Filter {
    /** For {@code texelFetch}, and for formats that not every device can filter. */
    NEAREST,
    BILINEAR,
    TRILINEAR,
    /** Trilinear and anisotropic, for surfaces seen at a slant. */
    GRAZING,
    /** Trilinear and repeating. */
    TILED
}
