package dev.ripplewing.bench.report;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives each run a colour of its own: the class {@code runN}, for its label, bars and curves. */
final class RunColors {
    /** Clear on white and on black, and none is the red or green of a verdict. */
    private static final List<String> FIRST = List.of("#2b7bd6", "#dd7014", "#a35bd6", "#14a0a0", "#a08c14", "#d6559e");

    /** Hues that follow one another by this angle never repeat. */
    private static final double GOLDEN_ANGLE = 137.5;

    private RunColors() {}

    static Stream<Html> styles(int runs) {
        return IntStream.range(0, runs)
                .mapToObj(i -> Html.of(
                        ".run{} { color: {} }\n",
                        i,
                        i < FIRST.size() ? FIRST.get(i) : "hsl(" + Math.round(i * GOLDEN_ANGLE % 360) + " 45% 50%)"));
    }

    static Html label(List<Run> runs, int run) {
        return Html.of("<b class=\"label run{}\">{}</b>", run, runs.get(run).label());
    }

    static Stream<Html> labels(List<Run> runs) {
        return IntStream.range(0, runs.size()).mapToObj(run -> label(runs, run));
    }
}
