package dev.ripplewing.bench;

import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Water;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Keeps a suite within a device's means. A load only ever grows fourfold, and only from one that proved light, so no
 * frame comes near the two seconds after which Windows resets a busy GPU.
 */
final class Fit {
    private static final double LIGHT_FRAME_MILLIS = 60;
    private static final int LEVELS = 4;

    /** Generous estimates, with mipmaps and multisampling. */
    private static final int BYTES_PER_CELL = 40;

    private static final int BYTES_PER_PIXEL = 80;

    private Fit() {}

    static boolean canGrow(double frameMillis) {
        return frameMillis <= LIGHT_FRAME_MILLIS;
    }

    /** Works up from a 64th of the load, and returns the first that is not light, or else the whole. */
    static Workload heaviest(Workload whole, ToDoubleFunction<Workload> frameMillis) {
        List<Workload> levels =
                Stream.iterate(whole, Workload::quartered).limit(LEVELS).toList();
        int level = LEVELS - 1;
        while (level > 0 && canGrow(frameMillis.applyAsDouble(levels.get(level)))) {
            level--;
        }
        return levels.get(level);
    }

    /** Whether it takes no more than half of the device's memory, and no image is too large. */
    static boolean hasRoom(DeviceFacts device, Workload load) {
        Size grid = load.scene().get(Water.GRID);
        long bytes = grid.area() * BYTES_PER_CELL + load.size().area() * BYTES_PER_PIXEL;
        return bytes <= device.limits().memoryBytes() / 2
                && Math.max(grid.width(), load.size().width())
                        <= device.limits().imageSide();
    }
}
