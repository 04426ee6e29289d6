package dev.ripplewing.bench.report;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A chart's scale, which begins and ends on round numbers. */
record Axis(String title, List<Double> ticks, boolean logarithmic) {
    private static final int MOST_STEPS = 6;

    static Axis linear(String title, double least, double most) {
        double span = Math.max(most - least, Math.max(most * 1e-2, 1e-6));
        double decade = Math.pow(10, Math.floor(Math.log10(span / MOST_STEPS)));
        double step = decade
                * DoubleStream.of(1, 2, 5)
                        .filter(it -> span <= it * decade * MOST_STEPS)
                        .findFirst()
                        .orElse(10);
        int first = (int) Math.floor(least / step);
        int last = Math.max(first + 1, (int) Math.ceil(most / step));
        return new Axis(
                title,
                IntStream.rangeClosed(first, last).mapToObj(i -> i * step).toList(),
                false);
    }

    static Axis logarithmic(String title, DoubleStream values) {
        DoubleSummaryStatistics range = values.map(Math::log10).summaryStatistics();
        int first = (int) Math.floor(range.getMin());
        int last = Math.max(first + 1, (int) Math.ceil(range.getMax()));
        return new Axis(
                title,
                IntStream.rangeClosed(first, last)
                        .mapToObj(i -> Math.pow(10, i))
                        .toList(),
                true);
    }

    /** From 0 at the first tick to 1 at the last. */
    double place(double value) {
        double from = ticks.get(0);
        double to = ticks.get(ticks.size() - 1);
        return logarithmic ? Math.log(value / from) / Math.log(to / from) : (value - from) / (to - from);
    }

    /** The inverse of {@link #place}, on a linear axis. */
    double valueAt(double place) {
        return ticks.get(0) + place * (ticks.get(ticks.size() - 1) - ticks.get(0));
    }
}
