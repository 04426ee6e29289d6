package dev.ripplewing.overlay;

import dev.ripplewing.scene.Vec2;

/** A rectangle in points, from the window's top left. */
record Box(double x, double y, double width, double height) {
    double right() {
        return x + width;
    }

    double bottom() {
        return y + height;
    }

    boolean holds(Vec2 point) {
        return point.x() >= x && point.x() < right() && point.y() >= y && point.y() < bottom();
    }

    Box inset(double across, double down) {
        return new Box(x + across, y + down, width - 2 * across, height - 2 * down);
    }

    /** The part of a width that starts {@code offset} from the left edge. */
    Box columns(double offset, double newWidth) {
        return new Box(x + offset, y, newWidth, height);
    }

    /** The part of a height that starts {@code offset} below the top. */
    Box rows(double offset, double newHeight) {
        return new Box(x, y + offset, width, newHeight);
    }

    Box rightmost(double newWidth) {
        return columns(width - newWidth, newWidth);
    }

    /** One of {@code count} equal columns with gaps between them. */
    Box column(int index, int count, double gap) {
        double pitch = (width + gap) / count;
        return columns(index * pitch, pitch - gap);
    }
}
