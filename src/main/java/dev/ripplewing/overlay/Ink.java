package dev.ripplewing.overlay;

/** The overlay's colours, as sRGB 0xRRGGBBAA: smoked glass with a hint of pond in it, and one warm accent. */
final class Ink {
    static final int CARD = 0x0C1618D8;
    static final int PANEL = 0x0C1618F2;
    static final int TEXT = 0xF2F5F1FF;
    static final int QUIET = 0xB4C2BEFF;
    static final int ACCENT = 0xF5CE7EFF;
    static final int ACCENT_WASH = 0xF5B85A33;
    static final int ON_ACCENT = 0x1A1A12FF;
    static final int WELL = 0xFFFFFF17;
    static final int WELL_HOVERED = 0xFFFFFF2E;
    static final int TROUBLE = 0x5A1C16EB;

    private Ink() {}

    static int faded(int color, double opacity) {
        return (color & ~0xFF) | (int) ((color & 0xFF) * opacity);
    }
}
