package dev.ripplewing.bench.report;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A saved run of {@code bench}.
 *
 * @param machine the device, the driver and the system, by label
 * @param caveats reasons not to trust its times
 */
public record Run(String file, String date, Map<String, String> machine, List<String> caveats, List<Entry> entries) {
    /**
     * A scene or a kernel.
     *
     * @param time of a frame or a tick: what the gate looks at
     * @param parts CPU and GPU time
     * @param figures single numbers, by label
     */
    record Entry(
            String name,
            boolean kernel,
            Measure time,
            Map<String, Measure> parts,
            Map<String, Measure> passes,
            Map<String, Double> figures,
            List<Double> frameMillis,
            Map<String, String> settings,
            @Nullable Point point) {}

    /** A time, and the batches that tell how far it would move in another run. */
    record Measure(double millis, List<Double> batches) {
        static Measure meanOf(List<Double> batches) {
            return new Measure(batches.stream().mapToDouble(it -> it).average().orElse(0), batches);
        }

        /** The variance of the batches' mean, over the square of that mean. */
        double relativeVariance() {
            double mean = meanOf(batches).millis;
            double squares = batches.stream()
                    .mapToDouble(it -> (it - mean) * (it - mean))
                    .sum();
            return squares == 0 ? 0 : squares / (batches.size() - 1) / batches.size() / (mean * mean);
        }
    }

    /** A place on a scaling curve. */
    record Point(String sweep, String unit, double value) {}

    Optional<Entry> entry(String name) {
        return entries.stream().filter(entry -> entry.name().equals(name)).findFirst();
    }
}
