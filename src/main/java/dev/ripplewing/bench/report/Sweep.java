package dev.ripplewing.bench.report;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.bench.report.Charts.Dot;
import dev.ripplewing.bench.report.Run.Entry;
import dev.ripplewing.bench.report.Run.Measure;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The curves of one sweep of the scaling suite. {@code steps} has each run's, from the lightest load up. */
record Sweep(String name, String unit, List<List<Entry>> steps) {
    static List<Sweep> allIn(List<Run> runs) {
        return runs.stream()
                .flatMap(run -> run.entries().stream())
                .map(Entry::point)
                .filter(Objects::nonNull)
                .map(point -> new Sweep(
                        point.sweep(),
                        point.unit(),
                        runs.stream().map(run -> steps(run, point.sweep())).toList()))
                .distinct()
                .toList();
    }

    /** Drawing the frame can hide what the sweep varies, so the chart also has the pass that gains the most time. */
    Html chart() {
        Optional<String> pass = steepestPass();
        return Charts.scaling(
                name
                        + pass.map(it -> ": the frame, and dashed, the " + it + " pass")
                                .orElse(""),
                unit,
                curves(Entry::time),
                pass.map(it -> curves(entry -> entry.passes().get(it))).orElse(List.of()));
    }

    Optional<String> steepestPass() {
        List<Entry> first =
                steps.stream().filter(it -> !it.isEmpty()).findFirst().orElseThrow();
        Entry heaviest = first.get(first.size() - 1);
        return heaviest.passes().keySet().stream()
                .max(Comparator.comparingDouble(pass -> millis(heaviest, pass) - millis(first.get(0), pass)));
    }

    private List<List<Dot>> curves(Function<Entry, @Nullable Measure> part) {
        return steps.stream()
                .map(run -> run.stream()
                        .flatMap(entry ->
                                Stream.ofNullable(part.apply(entry)).map(it -> new Dot(load(entry), it.millis())))
                        .toList())
                .toList();
    }

    private static List<Entry> steps(Run run, String sweep) {
        return run.entries().stream()
                .filter(entry -> entry.point() != null && entry.point().sweep().equals(sweep))
                .sorted(Comparator.comparingDouble(Sweep::load))
                .toList();
    }

    private static double load(Entry step) {
        return requireNonNull(step.point()).value();
    }

    private static double millis(Entry entry, String pass) {
        Measure measure = entry.passes().get(pass);
        return measure == null ? 0 : measure.millis();
    }
}
