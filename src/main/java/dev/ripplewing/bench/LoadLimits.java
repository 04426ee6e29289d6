package dev.ripplewing.bench;

import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Limits a suite's load to what the device can take. A load grows about fourfold at most, and only from one that proved light, so no
 * frame comes near the two seconds after which Windows resets a busy GPU.
 */
final class LoadLimits {
    private static final double LIGHT_FRAME_MILLIS = 60;
    private static final int SIZES = 4;

    /** Generous estimates, with mipmaps and multisampling. */
    private static final int BYTES_PER_CELL = 40;

    private static final int BYTES_PER_PIXEL = 80;

    private LoadLimits() {}

    static boolean canGrow(double frameMillis) {
        return frameMillis <= LIGHT_FRAME_MILLIS;
    }

    /**
     * Works up from a 64th of the load at low quality, and then through the qualities. Returns the first that is not
     * light, or else the whole. {@code keepChoices} undoes the lightening of what the user set.
     */
    static Workload heaviest(
            Workload whole, UnaryOperator<Workload> keepChoices, ToDoubleFunction<Workload> frameMillis) {
        List<Workload> lighter = new ArrayList<>();
        Stream.of(View.Quality.HIGH, View.Quality.MEDIUM)
                .filter(quality -> quality.compareTo(whole.scene().get(View.QUALITY)) <= 0)
                .forEach(quality -> lighter.add(whole.at(quality)));
        Stream.iterate(whole.at(View.Quality.LOW), Workload::quartered)
                .limit(SIZES)
                .forEach(lighter::add);
        List<Workload> levels = lighter.stream().map(keepChoices).distinct().toList();
        int level = levels.size() - 1;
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
