package dev.ripplewing.bench.report;

import dev.ripplewing.bench.report.Run.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Times with their bars: a row for each name and run, with its change from the first run.
 *
 * @param byRun each run's times, by name
 * @param figures headings of the figures to show beside each time, where the names are those of entries
 */
record TimesTable(List<Run> runs, Run.Kind kind, List<Map<String, Measure>> byRun, List<String> figures) {
    Html html(String title) {
        if (byRun.stream().allMatch(Map::isEmpty)) {
            return Html.NONE;
        }
        List<String> headings = new ArrayList<>(List.of(title, runs.size() > 1 ? "Run" : "", "", "ms"));
        headings.addAll(figures);
        if (runs.size() > 1) {
            headings.addAll(List.of("Change", "95% interval", ""));
        }
        double longest = byRun.stream()
                .flatMap(it -> it.values().stream())
                .mapToDouble(Measure::millis)
                .max()
                .orElseThrow();
        Stream<Html> groups =
                byRun.stream().flatMap(it -> it.keySet().stream()).distinct().map(name -> group(name, longest));
        return Html.of("<div class=times>{}</div>", Html.table(headings.stream(), groups));
    }

    private Html group(String name, double longest) {
        List<Html> rows = new ArrayList<>();
        for (int run = 0; run < runs.size(); run++) {
            Measure time = byRun.get(run).get(name);
            if (time != null) {
                Stream<Object> start = Stream.of(
                        rows.isEmpty() ? name : "",
                        runs.size() > 1 ? RunColors.label(runs, run) : "",
                        Html.of(
                                "<svg class=\"bar run{}\"><rect width=\"{}%\" height=\"8\"/></svg>",
                                run, time.millis() > 0 ? 100 * time.millis() / longest : 0.0),
                        Html.number(time.millis()));
                rows.add(Html.row(Stream.of(start, figureCells(run, name), changeCells(run, name, time))
                        .flatMap(it -> it)
                        .toArray()));
            }
        }
        return Html.of("<tbody>{}</tbody>", rows.stream());
    }

    private Stream<String> figureCells(int run, String name) {
        return figures.stream().map(heading -> runs.get(run)
                .entry(name)
                .map(entry -> entry.figures().get(heading))
                .map(Html::number)
                .orElse(""));
    }

    private Stream<Object> changeCells(int run, String name, Measure time) {
        Measure baseline = byRun.get(0).get(name);
        if (run == 0 || baseline == null) {
            return Stream.of();
        }
        Change change = Change.between(kind, baseline, time);
        return Stream.of(
                change.size(),
                change.interval(),
                Html.of("<span class={}>{}</span>", change.verdict(), change.verdict()));
    }
}
