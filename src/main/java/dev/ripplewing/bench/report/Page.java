package dev.ripplewing.bench.report;

import dev.ripplewing.bench.report.Run.Entry;
import dev.ripplewing.bench.report.Run.Measure;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The report: one HTML page that loads nothing and runs nothing. */
public final class Page {
    private static final String TEMPLATE = """
            <!DOCTYPE html>
            <html lang=en>
            <meta charset=utf-8>
            <meta name=viewport content="width=device-width, initial-scale=1">
            <title>Ripplewing benchmark</title>
            <style>
            :root { color-scheme: light dark; --rule: #8884 }
            body { font: 15px/1.45 system-ui, sans-serif; max-width: 1100px; margin: 2em auto; padding: 0 1em }
            h2 { margin-top: 1.8em; border-bottom: 2px solid var(--rule) }
            h2, li, summary, .legend { overflow-wrap: anywhere }
            summary { cursor: pointer; font-weight: 600; padding: .3em 0 }
            table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; margin: .8em 0 }
            th, td { padding: .2em .6em; text-align: right; vertical-align: baseline }
            tr, .times tbody { border-bottom: 1px solid var(--rule) } .times tr { border: none }
            th:first-child, td:first-child, .runs th, .runs td, .times tr > :nth-child(2) { text-align: left }
            .times td, .runs td:first-child { white-space: nowrap } .runs td:first-child { width: 8em }
            .times td:nth-child(3) { width: 22%; min-width: 60px } .times .label { font-weight: 400 }
            figure { margin: .5em 0 } figcaption { font-weight: 600 }
            mark { background: #e8a20044; color: inherit; padding: 0 .2em } small, .dim { opacity: .65 }
            .wide { overflow-x: auto } .legend .label { margin-right: 1.2em }
            .pair { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 440px), 1fr)); gap: 0 2em }
            .warnings { background: #e8a20022; border-left: 4px solid #e8a200; padding: .6em 2em }
            .slower { color: #d93636; font-weight: 600 } .faster { color: #1d9650; font-weight: 600 }
            .bar { width: 100%; height: 8px }
            text { font-size: 11px; text-anchor: middle; fill: currentColor } text.end { text-anchor: end }
            path { stroke: var(--rule) } circle, rect { fill: currentColor }
            polyline { fill: none; stroke: currentColor; stroke-width: 1.3; stroke-linejoin: round }
            .dashed polyline { stroke-dasharray: 4 3 }
            .area polyline { fill: currentColor; fill-opacity: .2 }
            {}</style>
            <h1>Ripplewing benchmark</h1>
            {}{}<h2>Overview</h2>{}{}{}</html>
            """;

    private final Comparison comparison;
    private final List<Run> runs;

    private Page(Comparison comparison) {
        this.comparison = comparison;
        runs = comparison.runs();
    }

    public static String of(Comparison comparison) {
        Page page = new Page(comparison);
        return Html.of(
                        TEMPLATE,
                        RunColors.styles(page.runs.size()),
                        ConditionsTable.ofRuns(page.runs),
                        page.warnings(),
                        Arrays.stream(Run.Kind.values()).map(page::overview),
                        page.scaling(),
                        comparison.names().stream().map(page::details))
                .toString();
    }

    private Html warnings() {
        List<String> warnings = comparison.warnings();
        return warnings.isEmpty()
                ? Html.NONE
                : Html.of("<ul class=warnings>{}</ul>\n", warnings.stream().map(it -> Html.of("<li>{}</li>", it)));
    }

    private Html overview(Run.Kind kind) {
        List<Map<String, Measure>> times = runs.stream()
                .map(run -> {
                    Map<String, Measure> byName = new LinkedHashMap<>();
                    run.entries().stream()
                            .filter(entry -> entry.kind() == kind)
                            .forEach(entry -> byName.put(entry.name(), entry.time()));
                    return byName;
                })
                .toList();
        return new TimesTable(runs, kind, times, RunReader.mainFigures(kind)).html(kind.heading);
    }

    private Html scaling() {
        List<Sweep> sweeps = Sweep.allIn(runs);
        return sweeps.isEmpty()
                ? Html.NONE
                : Html.of(
                        "<h2>Scaling</h2>{}<div class=pair>{}</div><h2>Each step</h2>",
                        legend(),
                        sweeps.stream().map(Sweep::chart));
    }

    /** A sweep has many steps, so each is folded away. */
    private Html details(String name) {
        List<List<Double>> frames = comparison.each(name, Entry::frameMillis, List.of());
        boolean scene = !frames.stream().allMatch(List::isEmpty);
        Html body = Html.of(
                "{}{}{}{}{}",
                scene && comparison.names().size() > 1 ? ConditionsTable.ofEntry(runs, name) : Html.NONE,
                scene
                        ? Html.of(
                                "{}<div class=pair>{}{}</div>",
                                legend(),
                                Charts.frameTimes(frames),
                                Charts.distribution(frames))
                        : Html.NONE,
                times(name, Entry::parts).html("Mean in a frame"),
                times(name, Entry::passes).html("GPU pass, mean in a frame"),
                figures(comparison.each(name, Entry::figures, Map.of())));
        return comparison.each(name, entry -> entry.point() != null, false).contains(true)
                ? Html.of("<details><summary>{}</summary>{}</details>\n", name, body)
                : Html.of("<h2>{}</h2>{}", name, body);
    }

    private Html legend() {
        return runs.size() == 1 ? Html.NONE : Html.of("<p class=legend>{}</p>", RunColors.labels(runs));
    }

    private TimesTable times(String name, Function<Entry, Map<String, Measure>> part) {
        return new TimesTable(runs, Run.Kind.SCENE, comparison.each(name, part, Map.of()), List.of());
    }

    private Html figures(List<Map<String, Double>> byRun) {
        Stream<Html> rows = byRun.stream()
                .flatMap(it -> it.keySet().stream())
                .distinct()
                .map(heading -> Html.row(Stream.concat(
                                Stream.of(heading),
                                byRun.stream().map(it -> it.containsKey(heading) ? Html.number(it.get(heading)) : ""))
                        .toArray()));
        return Html.table(Stream.concat(Stream.of(""), RunColors.labels(runs)), rows);
    }
}
