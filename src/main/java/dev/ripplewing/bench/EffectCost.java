package dev.ripplewing.bench;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What one effect adds to a frame. Each list has a mean for each round, and a round times it both on and off. */
record EffectCost(String name, List<Round> on, List<Round> off) {
    /** {@code millis} is the GPU's time for a frame, or the wall clock's on a device without timestamps. */
    record Round(double millis, double cpuMillis) {}

    double millis() {
        return differences(Round::millis).average().orElseThrow();
    }

    /** Half the width of the 95% interval. It is paired, so a drift from round to round does not widen it. */
    double marginMillis() {
        double mean = millis();
        double squares =
                differences(Round::millis).map(it -> (it - mean) * (it - mean)).sum();
        int rounds = on.size();
        return StudentT.factor(rounds - 1) * Math.sqrt(squares / (rounds - 1) / rounds);
    }

    Map<String, Object> json() {
        Map<String, Object> json = Json.object("name", name, "cost_ms", millis());
        json.put("interval_ms", List.of(millis() - marginMillis(), millis() + marginMillis()));
        json.put("on_ms", mean(on));
        json.put("off_ms", mean(off));
        json.put("cpu_cost_ms", cpuMillis());
        json.put("rounds_ms", differences(Round::millis).boxed().toList());
        return json;
    }

    static String header() {
        return String.format(
                Locale.ROOT,
                "%-12s%10s%22s%10s%10s%10s%n",
                "effect",
                "cost ms",
                "95% interval",
                "on ms",
                "off ms",
                "CPU ms");
    }

    String row() {
        String interval =
                String.format(Locale.ROOT, "%.3f to %.3f", millis() - marginMillis(), millis() + marginMillis());
        return String.format(
                Locale.ROOT,
                "%-12s%10.3f%22s%10.3f%10.3f%10.3f%s%n",
                name,
                millis(),
                interval,
                mean(on),
                mean(off),
                cpuMillis(),
                Math.abs(millis()) > marginMillis() ? "" : "  within noise");
    }

    private double cpuMillis() {
        return differences(Round::cpuMillis).average().orElseThrow();
    }

    private DoubleStream differences(ToDoubleFunction<Round> part) {
        return IntStream.range(0, on.size())
                .mapToDouble(i -> part.applyAsDouble(on.get(i)) - part.applyAsDouble(off.get(i)));
    }

    private static double mean(List<Round> rounds) {
        return rounds.stream().mapToDouble(Round::millis).average().orElseThrow();
    }
}
