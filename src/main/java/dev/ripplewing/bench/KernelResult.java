package dev.ripplewing.bench;

import dev.ripplewing.scene.Size;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What {@link KernelSuite} measured.
 *
 * @param tickMillis the median for each kernel, the baseline first
 * @param roundMillis what those are the medians of
 * @param disagreement the largest difference between their fields, as a share of the highest wave
 * @param tunedRan false where the tuned kernel gave way to the plain one
 */
public record KernelResult(
        Size grid,
        int steps,
        Map<String, Double> tickMillis,
        Map<String, List<Double>> roundMillis,
        double copyGigabytesPerSecond,
        double disagreement,
        boolean tunedRan)
        implements Result {
    @Override
    public List<Map<String, Object>> json() {
        return tickMillis.entrySet().stream()
                .map(it -> Json.object(
                        "name",
                        it.getKey(),
                        "gcells_per_s",
                        gigacells(it.getValue()),
                        "tick_ms",
                        it.getValue(),
                        "over_copy_back",
                        speedUp(it.getValue()),
                        "rounds_ms",
                        roundMillis.getOrDefault(it.getKey(), List.of())))
                .toList();
    }

    @Override
    public Map<String, Object> extras() {
        return Json.object(
                "copy_gb_per_s", copyGigabytesPerSecond, "disagreement", disagreement, "tuned_available", tunedRan);
    }

    @Override
    public String table() {
        StringBuilder table = new StringBuilder(String.format(
                Locale.ROOT,
                "%s cells, %d step(s) a tick%n%n%-12s%12s%16s%16s%n",
                grid,
                steps,
                "kernel",
                "ms a tick",
                "Gcell steps/s",
                "over copy-back"));
        tickMillis.forEach((name, millis) -> table.append(String.format(
                Locale.ROOT, "%-12s%12.4f%16.2f%15.2fx%n", name, millis, gigacells(millis), speedUp(millis))));
        table.append(String.format(
                Locale.ROOT,
                "%nCopy bandwidth: %.0f GB/s, or %.2f Gcell steps/s at 12 bytes a cell.%n",
                copyGigabytesPerSecond,
                copyGigabytesPerSecond / 12));
        table.append(
                disagreement == 0
                        ? "The fields agree exactly.\n"
                        : String.format(
                                Locale.ROOT, "The fields agree within %.1e of the highest wave.%n", disagreement));
        return tunedRan
                ? table.toString()
                : table + "This device cannot run the tuned kernel, so the plain one stood in.\n";
    }

    private double gigacells(double millis) {
        return (double) grid.area() * steps / millis / 1e6;
    }

    private double speedUp(double millis) {
        return tickMillis.values().iterator().next() / millis;
    }
}
