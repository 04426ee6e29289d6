package dev.ripplewing.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleSupplier;

/**
 * The cost of some work as a multiple of a baseline's, from rounds that took turns.
 *
 * @param target the ratio to stay under
 */
record Ratio(String name, List<Double> roundMillis, String baseline, List<Double> baselineMillis, double target) {
    /** Calls each timer in turn, {@code rounds} times after one that does not count. Returns each one's times. */
    static List<List<Double>> interleave(int rounds, DoubleSupplier... timers) {
        List<List<Double>> millis = new ArrayList<>();
        for (DoubleSupplier timer : timers) {
            millis.add(new ArrayList<>(List.of(timer.getAsDouble())));
        }
        for (int i = 0; i < rounds * timers.length; i++) {
            millis.get(i % timers.length).add(timers[i % timers.length].getAsDouble());
        }
        return millis.stream().map(it -> it.subList(1, it.size())).toList();
    }

    double value() {
        return Samples.median(roundMillis) / Samples.median(baselineMillis);
    }

    Map<String, Object> json() {
        Map<String, Object> json =
                Json.object("name", name, "tick_ms", Samples.median(roundMillis), "rounds_ms", roundMillis);
        json.putAll(Json.object("baseline", baseline, "baseline_ms", Samples.median(baselineMillis)));
        json.putAll(Json.object("ratio", value(), "target", target));
        return json;
    }

    String row() {
        return String.format(
                Locale.ROOT,
                "%-50s%10.3f  %-16s%10.3f%8.3f%8.2f  %s%n",
                name,
                Samples.median(roundMillis),
                baseline,
                Samples.median(baselineMillis),
                value(),
                target,
                value() < target ? "met" : "MISSED");
    }
}
