package dev.ripplewing.bench.report;

import dev.ripplewing.bench.report.Run.Entry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** One run, or a baseline and a later run, whose entries are matched by name. */
public record Comparison(List<Run> runs) {
    /** For each scene or kernel that both runs have. */
    Map<String, Change> changes() {
        Map<String, Change> changes = new LinkedHashMap<>();
        shared().forEach(name -> changes.put(
                name, Change.between(entry(0, name).time(), entry(1, name).time())));
        return changes;
    }

    public List<String> shared() {
        return names().stream().filter(name -> having(name) == 2).toList();
    }

    /** The names of those that are slower by more than the limit, and by more than noise explains. */
    public List<String> regressions(double limitPercent) {
        return changes().entrySet().stream()
                .filter(it -> it.getValue().exceeds(limitPercent))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A line for each change. */
    public List<String> lines() {
        return changes().entrySet().stream()
                .map(it -> String.format(
                        Locale.ROOT,
                        "%-22s%9s  %-9s (%s)",
                        it.getKey(),
                        it.getValue().size(),
                        it.getValue().verdict(),
                        it.getValue().interval()))
                .toList();
    }

    /** What makes the times doubtful, or unfit to be compared. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        runs.forEach(run -> run.caveats().forEach(caveat -> warnings.add(run.file() + " " + caveat + ".")));
        if (runs.size() == 1) {
            return warnings;
        }
        differences(runs.get(0).machine(), runs.get(1).machine()).forEach(it -> warnings.add(it + "."));
        Map<String, List<String>> affected = new LinkedHashMap<>();
        for (String name : shared()) {
            differences(entry(0, name).settings(), entry(1, name).settings())
                    .forEach(it -> affected.computeIfAbsent(it, key -> new ArrayList<>())
                            .add(name));
        }
        affected.forEach((difference, names) -> warnings.add(difference + ", in " + String.join(", ", names) + "."));
        for (Run run : runs) {
            List<String> alone = run.entries().stream()
                    .map(Entry::name)
                    .filter(name -> having(name) == 1)
                    .toList();
            if (!alone.isEmpty()) {
                warnings.add("Only " + run.file() + " has " + String.join(", ", alone) + ".");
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

    private long having(String name) {
        return runs.stream().filter(run -> run.entry(name).isPresent()).count();
    }

    private Entry entry(int run, String name) {
        return runs.get(run).entry(name).orElseThrow();
    }

    private static Stream<String> differences(Map<String, String> a, Map<String, String> b) {
        return Stream.concat(a.keySet().stream(), b.keySet().stream())
                .distinct()
                .filter(key -> !a.getOrDefault(key, "").equals(b.getOrDefault(key, "")))
                .map(key ->
                        key + " differs: " + a.getOrDefault(key, "none") + " against " + b.getOrDefault(key, "none"));
    }
}
