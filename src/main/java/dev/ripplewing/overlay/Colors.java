package dev.ripplewing.overlay;

/** The overlay's colours, as sRGB 0xRRGGBBAA. */
final class Colors {
    static final int CARD = 0x0C1618D8;
    static final int PANEL = 0x0C1618F2;
    static final int TEXT = 0xF2F5F1FF;
    static final int DIM_TEXT = 0xB4C2BEFF;
    static final int ACCENT = 0xF5CE7EFF;
    static final int ACCENT_FAINT = 0xF5B85A33;
    static final int ON_ACCENT = 0x1A1A12FF;
    static final int CONTROL = 0xFFFFFF17;
    static final int CONTROL_HOVERED = 0xFFFFFF2E;
    static final int RECORDING = 0xFF4A3DFF;
    static final int WARNING = 0x4A3610F2;
    static final int ERROR = 0x5A1C16EB;

    private Colors() {}

    static int faded(int color, double opacity) {
        return (color & ~0xFF) | (int) ((color & 0xFF) * opacity);
    }
}
