package dev.ripplewing.bench.report;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What each run was timed on and with: a column for each run. A value that is not the first run's is marked. */
final class ConditionsTable {
    private static final List<Map.Entry<String, String>> SETTINGS = List.of(
            Map.entry("Resolution", "size"),
            Map.entry("Quality", "view.quality"),
            Map.entry("Grid", "water.grid"),
            Map.entry("Solver", "water.solver"),
            Map.entry("Present mode", "present_mode"));

    private ConditionsTable() {}

    /** The machine, and the main settings of all the entries. */
    static Html ofRuns(List<Run> runs) {
        Html dates = Html.row(
                Stream.concat(Stream.of("Date"), runs.stream().map(Run::date)).toArray());
        Stream<Html> machine = runs.stream()
                .flatMap(run -> run.machine().keySet().stream())
                .distinct()
                .map(heading -> row(heading, runs, run -> run.machine().getOrDefault(heading, "")));
        return table(
                runs,
                Stream.of(Stream.of(dates), machine, settings(runs, run -> run.entries().stream()))
                        .flatMap(it -> it));
    }

    /** The main settings of one scene of a suite. */
    static Html ofEntry(List<Run> runs, String name) {
        return table(runs, settings(runs, run -> run.entry(name).stream()));
    }

    private static Html table(List<Run> runs, Stream<Html> rows) {
        return Html.of(
                "<div class=runs>{}</div>", Html.table(Stream.concat(Stream.of(""), RunColors.labels(runs)), rows));
    }

    private static Stream<Html> settings(List<Run> runs, Function<Run, Stream<Run.Entry>> entries) {
        return SETTINGS.stream()
                .map(setting -> row(setting.getKey(), runs, run -> entries.apply(run)
                        .flatMap(entry -> Stream.ofNullable(entry.settings().get(setting.getValue())))
                        .map(json ->
                                json.replaceAll("^\\[(\\d+),(\\d+)]$", "$1x$2").replaceAll("^\"|\"$", ""))
                        .distinct()
                        .collect(Collectors.joining(", "))));
    }

    /** An empty value was not recorded, and differs from nothing. */
    private static Html row(String heading, List<Run> runs, Function<Run, String> value) {
        String first = value.apply(runs.get(0));
        Stream<Html> cells = runs.stream()
                .map(value)
                .map(it -> it.isEmpty()
                        ? Html.of("<span class=dim>not recorded</span>")
                        : first.isEmpty() || it.equals(first)
                                ? Html.of("{}", it)
                                : Html.of("<mark>{}</mark> <small>differs</small>", it));
        return Html.row(Stream.concat(Stream.of(heading), cells).toArray());
    }
}
