package dev.ripplewing.backdrop;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.util.ArrayList;
import java.util.List;

/** Lines with round ends, in pixels, as backdrop/lines.vert reads them. */
final class LineBatch {
    private static final int BYTES_EACH = 32;
    private static final int CIRCLE_SIDES = 16;

    private record Line(Vec2 from, Vec2 to, float width, float brightness) {}

    private final List<Line> lines = new ArrayList<>();
    private float width = 1;
    private float brightness = 1;

    /** For the lines that follow. They are grey, with a linear {@code grey} from 0 to 1. */
    LineBatch pen(double pixels, double grey) {
        width = (float) pixels;
        brightness = (float) grey;
        return this;
    }

    void add(Vec2 from, Vec2 to) {
        lines.add(new Line(from, to, width, brightness));
    }

    void circle(Vec2 centre, double radius) {
        for (int side = 0; side < CIRCLE_SIDES; side++) {
            add(onCircle(centre, radius, side), onCircle(centre, radius, side + 1));
        }
    }

    int count() {
        return lines.size();
    }

    Binding upload(Commands cmd) {
        Binding.Slice slice = cmd.upload(BYTES_EACH * lines.size());
        for (Line line : lines) {
            Std140.put(Std140.put(slice.bytes(), line.from()), line.to());
            slice.bytes().putFloat(line.width()).putFloat(line.brightness()).putLong(0);
        }
        return slice;
    }

    private static Vec2 onCircle(Vec2 centre, double radius, int corner) {
        double angle = 2 * Math.PI * corner / CIRCLE_SIDES;
        return new Vec2(centre.x() + radius * Math.cos(angle), centre.y() + radius * Math.sin(angle));
    }
}
