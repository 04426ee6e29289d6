package dev.ripplewing.water;

/** The optional parts of the shaders. A set of them is specialization constant 0 of water/inputs.glsl. */
enum Feature {
    REFRACTS_FRAME(1),
    HAS_BED_MAP(2),
    BED_IS_LIT(4),
    HAS_VARIANCE_SHADOWS(8),
    HAS_COVERAGE_SHADOWS(16),
    HAS_REFLECTION(32),
    FRAME_HOLDS_SRGB(64),
    HAS_FOAM(128),
    IS_OPEN(256),
    HAS_POLLEN(512),
    HAS_LAMPS(1024),
    PRESHADED(2048);

    private final int bit;

    Feature(int bit) {
        this.bit = bit;
    }

    int bitIf(boolean present) {
        return present ? bit : 0;
    }
}
