package dev.ripplewing.bench.report;

import dev.ripplewing.bench.report.Run.Entry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** One run or more. Each later one is compared with the first, whose entries it matches by name. */
public record Comparison(List<Run> runs) {
    private record Row(String name, Change change) {}

    /** The later runs that have nothing in common with the first. */
    public List<String> unmatched() {
        return later().filter(run -> shared(run).findAny().isEmpty())
                .map(Run::label)
                .toList();
    }

    /** The names of those that are slower by more than the limit, and by more than noise explains. */
    public List<String> regressions(double limitPercent) {
        return rows().filter(row -> row.change().exceeds(limitPercent))
                .map(Row::name)
                .toList();
    }

    /** A line for each change. */
    public List<String> lines() {
        int width =
                Math.max(22, rows().mapToInt(row -> row.name().length()).max().orElse(0));
        return rows().map(row -> row.name()
                        + " ".repeat(width - row.name().length())
                        + String.format(
                                Locale.ROOT,
                                "%9s  %-9s (%s)",
                                row.change().size(),
                                row.change().verdict(),
                                row.change().interval()))
                .toList();
    }

    /** What makes the times doubtful, or unfit to be compared. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        runs.forEach(run -> run.caveats().forEach(caveat -> warnings.add(run.label() + " " + caveat + ".")));
        later().forEach(run ->
                differences(run).forEach(it -> warnings.add((runs.size() > 2 ? run.label() + ": " : "") + it + ".")));
        for (Run run : runs) {
            List<String> absent =
                    names().stream().filter(name -> run.entry(name).isEmpty()).toList();
            if (!absent.isEmpty()) {
                warnings.add(run.label() + " lacks " + String.join(", ", absent) + ".");
            }
        }
        return warnings;
    }

    List<String> names() {
        return runs.stream()
                .flatMap(run -> run.entries().stream())
                .map(Entry::name)
                .distinct()
                .toList();
    }

    /** For each run, a part of its entry of this name. */
    <T> List<T> each(String name, Function<Entry, T> part, T absent) {
        return runs.stream()
                .map(run -> run.entry(name).map(part).orElse(absent))
                .toList();
    }

    private Stream<Run> later() {
        return runs.stream().skip(1);
    }

    private Stream<Row> rows() {
        return later().flatMap(run -> shared(run)
                .map(entry -> new Row(
                        entry.name() + (runs.size() > 2 ? " in " + run.label() : ""),
                        Change.between(entry.kind(), baseline(entry).time(), entry.time()))));
    }

    private Stream<Entry> shared(Run run) {
        return run.entries().stream()
                .filter(entry -> runs.get(0).entry(entry.name()).isPresent());
    }

    private Entry baseline(Entry later) {
        return runs.get(0).entry(later.name()).orElseThrow();
    }

    private List<String> differences(Run run) {
        Map<String, List<String>> affected = new LinkedHashMap<>();
        shared(run)
                .forEach(entry -> differences(baseline(entry).settings(), entry.settings(), RunReader.DEFAULT_SETTINGS)
                        .forEach(it -> affected.computeIfAbsent(it, key -> new ArrayList<>())
                                .add(entry.name())));
        return Stream.concat(
                        differences(runs.get(0).machine(), run.machine(), Map.of()),
                        affected.entrySet().stream()
                                .map(it -> it.getKey() + ", in " + String.join(", ", it.getValue())))
                .toList();
    }

    /** An older release did not record every key. One that is missing has its default, or is not compared. */
    private static Stream<String> differences(
            Map<String, String> first, Map<String, String> later, Map<String, String> defaults) {
        return Stream.concat(first.keySet().stream(), later.keySet().stream())
                .distinct()
                .flatMap(key -> {
                    String a = first.getOrDefault(key, defaults.get(key));
                    String b = later.getOrDefault(key, defaults.get(key));
                    return a == null || b == null || a.equals(b)
                            ? Stream.empty()
                            : Stream.of(key + " differs: " + a + " against " + b);
                });
    }
}
