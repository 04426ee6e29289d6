package dev.ripplewing.basin;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;
import org.joml.Vector2dc;

/** A rectangle of cells, as in region.glsl. {@code right} and {@code bottom} are one past the last. */
record Region(int left, int top, int right, int bottom) implements Block {
    static Region all(Size grid) {
        return new Region(0, 0, grid.width(), grid.height());
    }

    /** The cells within {@code reach} of a point, both in metres, whether on the grid or off it. */
    static Region around(Vector2dc point, double reach, Vec2 cellMetres) {
        return new Region(
                cell(point.x() - reach, cellMetres.x()),
                cell(point.y() - reach, cellMetres.y()),
                cell(point.x() + reach, cellMetres.x()) + 1,
                cell(point.y() + reach, cellMetres.y()) + 1);
    }

    int width() {
        return right - left;
    }

    int height() {
        return bottom - top;
    }

    boolean isEmpty() {
        return width() <= 0 || height() <= 0;
    }

    Region union(Region other) {
        return new Region(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    Region within(Region other) {
        return new Region(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    /** The blocks of 2 by 2 whose weights or parents depend on these cells. */
    Region blocks() {
        return new Region((left >> 1) - 2, (top >> 1) - 2, (right >> 1) + 3, (bottom >> 1) + 3);
    }

    @Override
    public void writeTo(ByteBuffer out) {
        out.putInt(left).putInt(top).putInt(right).putInt(bottom);
    }

    private static int cell(double metres, double side) {
        return (int) Math.floor(Math.max(-1e8, Math.min(metres / side, 1e8)));
    }
}
