package dev.ripplewing.bench.report;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A saved run of {@code bench}.
 *
 * @param label what the report calls it
 * @param machine the device, the driver and the system, by heading. What the file did not record is left out
 * @param caveats reasons not to trust its times
 */
public record Run(String label, String date, Map<String, String> machine, List<String> caveats, List<Entry> entries) {
    /** What an entry's time is. */
    enum Kind {
        SCENE("Mean frame"),
        KERNEL("Median tick"),
        EFFECT("Added to a frame");

        final String heading;

        Kind(String heading) {
            this.heading = heading;
        }
    }

    /**
     * A scene, a kernel or an effect.
     *
     * @param time what a regression is judged by
     * @param parts CPU and GPU time
     * @param figures single numbers, by heading
     */
    record Entry(
            String name,
            Kind kind,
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

        /** That of the batches' mean. */
        double variance() {
            double mean = meanOf(batches).millis;
            double squares = batches.stream()
                    .mapToDouble(it -> (it - mean) * (it - mean))
                    .sum();
            return squares == 0 ? 0 : squares / (batches.size() - 1) / batches.size();
        }

        /** The variance over the square of the mean. */
        double relativeVariance() {
            return variance() == 0 ? 0 : variance() / Math.pow(meanOf(batches).millis, 2);
        }
    }

    /** A place on a scaling curve. */
    record Point(String sweep, String unit, double value) {}

    public Run labelled(String name) {
        return new Run(name, date, machine, caveats, entries);
    }

    Optional<Entry> entry(String name) {
        return entries.stream().filter(entry -> entry.name().equals(name)).findFirst();
    }
}
