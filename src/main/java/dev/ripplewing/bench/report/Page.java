package dev.ripplewing.bench.report;

import dev.ripplewing.bench.report.Run.Entry;
import dev.ripplewing.bench.report.Run.Measure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The report: one HTML page that loads nothing and runs nothing. */
public final class Page {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang=en>
            <meta charset=utf-8>
            <meta name=viewport content="width=device-width, initial-scale=1">
            <title>Ripplewing benchmark</title>
            <style>
            :root { color-scheme: light dark; --rule: #8884 }
            body { font: 15px/1.45 system-ui, sans-serif; max-width: 1100px; margin: 2em auto; padding: 0 1em }
            h2 { margin-top: 1.8em; border-bottom: 2px solid var(--rule) }
            h2, li, summary { overflow-wrap: anywhere }
            summary { cursor: pointer; font-weight: 600; padding: .3em 0 }
            table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; margin: .5em 0 }
            th, td { padding: .2em .6em; text-align: right; border-bottom: 1px solid var(--rule) }
            th:first-child, td:first-child, .runs th, .runs td { text-align: left }
            figure { margin: .5em 0 } figcaption { font-weight: 600 }
            .wide { overflow-x: auto }
            .pair { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 440px), 1fr)); gap: 0 2em }
            .warnings { background: #e8a20022; border-left: 4px solid #e8a200; padding: .6em 2em }
            .run0 { color: #2b7bd6 } .run1 { color: #dd7014 }
            .slower { color: #d93636; font-weight: 600 } .faster { color: #1d9650; font-weight: 600 }
            .bar { display: block; width: min(300px, 25vw); height: 8px; margin: 1px 0 1px auto }
            text { font-size: 11px; text-anchor: middle; fill: currentColor } text.end { text-anchor: end }
            path { stroke: var(--rule) } circle, rect { fill: currentColor }
            polyline { fill: none; stroke: currentColor; stroke-width: 1.3; stroke-linejoin: round }
            .dashed polyline { stroke-dasharray: 4 3 } .runs td:nth-child(2) { white-space: nowrap }
            .area polyline { fill: currentColor; fill-opacity: .25 }
            </style>
            <h1>Ripplewing benchmark</h1>
            """;

    private final Comparison comparison;
    private final List<Run> runs;

    private Page(Comparison comparison) {
        this.comparison = comparison;
        runs = comparison.runs();
    }

    public static String of(Comparison comparison) {
        Page page = new Page(comparison);
        return HEAD
                + Html.of(
                        "{}{}{}{}{}</html>\n",
                        page.machines(),
                        page.warnings(),
                        page.overview(),
                        page.scaling(),
                        comparison.names().stream().map(page::details));
    }

    private Html machines() {
        Stream<Html> rows = indices()
                .mapToObj(i -> Html.row(Stream.concat(
                                Stream.of(
                                        Html.of(
                                                "<b class=run{}>{}: {}</b>",
                                                i,
                                                letter(i),
                                                runs.get(i).file()),
                                        runs.get(i).date()),
                                runs.get(i).machine().values().stream())
                        .toArray()));
        Stream<String> headings = Stream.concat(Stream.of("Run", "Date"), runs.get(0).machine().keySet().stream());
        return Html.of("<div class=runs>{}</div>", Html.table(headings, rows));
    }

    private Html warnings() {
        List<String> warnings = comparison.warnings();
        return warnings.isEmpty()
                ? Html.NONE
                : Html.of("<ul class=warnings>{}</ul>\n", warnings.stream().map(it -> Html.of("<li>{}</li>", it)));
    }

    private Html overview() {
        List<Map<String, Measure>> times = runs.stream()
                .map(run -> {
                    Map<String, Measure> byName = new LinkedHashMap<>();
                    run.entries().forEach(entry -> byName.put(entry.name(), entry.time()));
                    return byName;
                })
                .toList();
        boolean kernels = runs.get(0).entries().get(0).kernel();
        return Html.of("<h2>Overview</h2>{}", measures(kernels ? "Median tick" : "Mean frame", times));
    }

    private Html scaling() {
        List<Sweep> sweeps = Sweep.allIn(runs);
        return sweeps.isEmpty()
                ? Html.NONE
                : Html.of(
                        "<h2>Scaling</h2><div class=pair>{}</div><h2>Each step</h2>",
                        sweeps.stream().map(Sweep::chart));
    }

    /** A sweep has many steps, so each is folded away. */
    private Html details(String name) {
        List<List<Double>> frames = each(name, Entry::frameMillis, List.of());
        Html charts = frames.stream().allMatch(List::isEmpty)
                ? Html.NONE
                : Html.of("<div class=pair>{}{}</div>", Charts.frameTimes(frames), Charts.distribution(frames));
        Html body = Html.of(
                "{}{}{}{}",
                charts,
                measures("Mean in a frame", each(name, Entry::parts, Map.of())),
                measures("GPU pass, mean in a frame", each(name, Entry::passes, Map.of())),
                figures(each(name, Entry::figures, Map.of())));
        return each(name, entry -> entry.point() != null, false).contains(true)
                ? Html.of("<details><summary>{}</summary>{}</details>\n", name, body)
                : Html.of("<h2>{}</h2>{}", name, body);
    }

    /** A row of times and bars for each name, and with two runs its change. */
    private Html measures(String title, List<Map<String, Measure>> byRun) {
        double longest = byRun.stream()
                .flatMap(it -> it.values().stream())
                .mapToDouble(Measure::millis)
                .max()
                .orElse(0);
        Stream<String> headings = Stream.of(
                        Stream.of(title, ""),
                        indices().mapToObj(i -> letter(i) + ", ms"),
                        runs.size() == 2 ? Stream.of("Change", "95% interval", "B is") : Stream.<String>empty())
                .flatMap(it -> it);
        Stream<Html> rows = keys(byRun)
                .map(name -> measureRow(
                        name,
                        byRun.stream()
                                .map(it -> Optional.ofNullable(it.get(name)))
                                .toList(),
                        longest));
        return longest == 0 ? Html.NONE : Html.table(headings, rows);
    }

    private Html measureRow(String name, List<Optional<Measure>> byRun, double longest) {
        Stream.Builder<Object> cells = Stream.builder().add(name);
        cells.add(indices()
                .mapToObj(i -> Html.of(
                        "<svg class=\"bar run{}\"><rect width=\"{}%\" height=\"8\"/></svg>",
                        i, 100 * byRun.get(i).map(Measure::millis).orElse(0.0) / longest)));
        byRun.forEach(
                it -> cells.add(it.map(measure -> Html.number(measure.millis())).orElse("")));
        if (byRun.size() == 2 && byRun.stream().allMatch(Optional::isPresent)) {
            Change change =
                    Change.between(byRun.get(0).orElseThrow(), byRun.get(1).orElseThrow());
            cells.add(change.size())
                    .add(change.interval())
                    .add(Html.of("<span class={}>{}</span>", change.verdict(), change.verdict()));
        }
        return Html.row(cells.build().toArray());
    }

    /** In two columns. */
    private Html figures(List<Map<String, Double>> byRun) {
        List<Html> rows = keys(byRun)
                .map(label -> Html.row(Stream.concat(
                                Stream.of(label),
                                byRun.stream().map(it -> it.containsKey(label) ? Html.number(it.get(label)) : ""))
                        .toArray()))
                .toList();
        int half = (rows.size() + 1) / 2;
        return Html.of(
                "<div class=pair>{}</div>",
                Stream.of(rows.subList(0, half), rows.subList(half, rows.size()))
                        .filter(column -> !column.isEmpty())
                        .map(column -> Html.table(
                                Stream.concat(Stream.of(""), indices().mapToObj(Page::letter)), column.stream())));
    }

    private <T> List<T> each(String name, Function<Entry, T> part, T absent) {
        return runs.stream()
                .map(run -> run.entry(name).map(part).orElse(absent))
                .toList();
    }

    private static Stream<String> keys(List<? extends Map<String, ?>> maps) {
        return maps.stream().flatMap(it -> it.keySet().stream()).distinct();
    }

    private IntStream indices() {
        return IntStream.range(0, runs.size());
    }

    private static String letter(int run) {
        return run == 0 ? "A" : "B";
    }
}
