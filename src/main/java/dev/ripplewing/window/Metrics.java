package dev.ripplewing.window;

import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;

/**
 * The three measures of a window, which each system relates differently. macOS and Wayland count the window in points
 * and the framebuffer in pixels; Windows and X11 count both in pixels, and only the content scale tells of HiDPI.
 *
 * @param window in the units that the pointer is reported in
 * @param framebuffer pixels
 * @param contentScale pixels to a point of text or of a control
 */
public record Metrics(Size window, Size framebuffer, double contentScale) {
    /** The most of the screen's width or height that a new window takes, unless it was given a size. */
    private static final double SCREEN_SHARE = 0.9;

    /** Where the pointer is in the frame, from 0 to 1. */
    public Vec2 inFrame(double x, double y) {
        return new Vec2(x / Math.max(1, window.width()), y / Math.max(1, window.height()));
    }

    /** The window size that gives a framebuffer of {@code pixels}. */
    Size windowForPixels(Size pixels) {
        return scaled(pixels, unitsPerPixel());
    }

    /** The window size that looks as large as {@code points}, or as much of it as fits a screen. */
    Size windowForPoints(Size points, Size screen) {
        double fits = Math.min((double) screen.width() / points.width(), (double) screen.height() / points.height());
        return scaled(points, Math.min(contentScale * unitsPerPixel(), SCREEN_SHARE * fits));
    }

    private double unitsPerPixel() {
        return framebuffer.width() == 0 ? 1 : (double) window.width() / framebuffer.width();
    }

    private static Size scaled(Size size, double factor) {
        return new Size((int) Math.max(1, Math.round(size.width() * factor)), (int)
                Math.max(1, Math.round(size.height() * factor)));
    }
}
