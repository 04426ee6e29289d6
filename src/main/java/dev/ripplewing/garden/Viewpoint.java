package dev.ripplewing.garden;

/** Where the garden is drawn from, as numbered in garden/light.glsl. */
enum Viewpoint {
    CAMERA(0),
    REFLECTION(1),
    SUN(2);

    final int code;

    Viewpoint(int code) {
        this.code = code;
    }
}
