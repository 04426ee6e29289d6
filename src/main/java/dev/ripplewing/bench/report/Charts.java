package dev.ripplewing.bench.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Inline SVG. Each chart takes a series for each run, and the style sheet colours them. */
final class Charts {
    private static final double LEFT = 52;
    private static final double TOP = 10;
    private static final double WIDTH = 440;
    private static final double HEIGHT = 170;
    private static final int MOST_POINTS = 880;
    private static final int BINS = 40;

    record Dot(double x, double y) {}

    private Charts() {}

    static Html frameTimes(List<List<Double>> runs) {
        Axis x = Axis.linear(
                "frame", 0, Math.max(5, runs.stream().mapToInt(List::size).max().orElseThrow() - 1));
        Axis y = Axis.linear("ms", 0, range(runs).getMax());
        return plot("Frame times", x, y, runs.stream().map(Charts::thinned).toList(), "line");
    }

    /** The slowest 0.5% do not stretch the axis, or one hitch would squeeze all other frames into one bar. */
    static Html distribution(List<List<Double>> runs) {
        double most = runs.stream()
                .filter(run -> !run.isEmpty())
                .mapToDouble(run -> run.stream().sorted().toList().get(run.size() - 1 - run.size() / 200))
                .max()
                .orElseThrow();
        Axis x = Axis.linear(
                "frame time, ms; the last bar holds all slower frames",
                range(runs).getMin(),
                most);
        List<List<Dot>> outlines =
                runs.stream().map(millis -> histogram(millis, x)).toList();
        double tallest = outlines.stream()
                .flatMap(List::stream)
                .mapToDouble(Dot::y)
                .max()
                .orElseThrow();
        return plot("Distribution", x, Axis.linear("% of frames", 0, tallest), outlines, "area");
    }

    /** Both axes are logarithmic, so a cost in proportion to the load is a straight line. */
    static Html scaling(String title, String unit, List<List<Dot>> solid, List<List<Dot>> dashed) {
        List<Dot> all = Stream.concat(solid.stream(), dashed.stream())
                .flatMap(List::stream)
                .toList();
        Axis x = Axis.logarithmic(unit, all.stream().mapToDouble(Dot::x));
        Axis y = Axis.logarithmic("ms a frame", all.stream().mapToDouble(Dot::y));
        return figure(title, x, y, Stream.concat(series(x, y, solid, "curve"), series(x, y, dashed, "dashed")));
    }

    /** Keeps the slowest frame of each stretch, so that no spike is lost. */
    static List<Dot> thinned(List<Double> millis) {
        int count = millis.size();
        int stride = count / MOST_POINTS + 1;
        return IntStream.iterate(0, i -> i < count, i -> i + stride)
                .mapToObj(i -> new Dot(i, Collections.max(millis.subList(i, Math.min(count, i + stride)))))
                .toList();
    }

    private static List<Dot> histogram(List<Double> millis, Axis x) {
        double[] shares = new double[BINS];
        millis.forEach(it -> shares[Math.min(BINS - 1, (int) (x.place(it) * BINS))] += 100.0 / millis.size());
        List<Dot> outline = new ArrayList<>(List.of(new Dot(x.valueAt(0), 0)));
        for (int bin = 0; bin < BINS; bin++) {
            outline.add(new Dot(x.valueAt((double) bin / BINS), shares[bin]));
            outline.add(new Dot(x.valueAt((bin + 1.0) / BINS), shares[bin]));
        }
        outline.add(new Dot(x.valueAt(1), 0));
        return outline;
    }

    private static DoubleSummaryStatistics range(List<List<Double>> runs) {
        return runs.stream().flatMap(List::stream).mapToDouble(it -> it).summaryStatistics();
    }

    private static Html plot(String title, Axis x, Axis y, List<List<Dot>> runs, String style) {
        return figure(title, x, y, series(x, y, runs, style));
    }

    private static Stream<Html> series(Axis x, Axis y, List<List<Dot>> runs, String style) {
        return IntStream.range(0, runs.size()).mapToObj(run -> {
            List<Dot> dots = runs.get(run).stream()
                    .map(it -> new Dot(across(x, it.x()), down(y, it.y())))
                    .toList();
            boolean marked = style.equals("curve") || dots.size() == 1;
            return Html.of(
                    "<g class=\"run{} {}\"><polyline points=\"{}\"/>{}</g>\n",
                    run,
                    style,
                    dots.stream().map(it -> Html.of("{},{} ", it.x(), it.y())),
                    marked
                            ? dots.stream().map(it -> Html.of("<circle cx=\"{}\" cy=\"{}\" r=\"3\"/>", it.x(), it.y()))
                            : Html.NONE);
        });
    }

    private static Html figure(String title, Axis x, Axis y, Stream<Html> series) {
        return Html.of(
                "<figure><figcaption>{}</figcaption><svg viewBox=\"0 0 520 222\" role=img aria-label=\"{}\">\n{}{}</svg></figure>\n",
                title,
                title,
                grid(x, y),
                series);
    }

    private static Html grid(Axis x, Axis y) {
        Stream<Html> columns = x.ticks().stream()
                .map(tick -> Html.of(
                        "<path d=\"M{} {}v{}\"/><text x=\"{}\" y=\"196\">{}</text>",
                        across(x, tick),
                        TOP,
                        HEIGHT,
                        across(x, tick),
                        label(tick)));
        Stream<Html> rows = y.ticks().stream()
                .map(tick -> Html.of(
                        "<path d=\"M{} {}h{}\"/><text class=end x=\"46\" y=\"{}\">{}</text>",
                        LEFT,
                        down(y, tick),
                        WIDTH,
                        down(y, tick) + 4,
                        label(tick)));
        return Html.of(
                "{}{}<text x=\"272\" y=\"215\">{}</text><text transform=\"translate(11 95) rotate(-90)\">{}</text>\n",
                columns,
                rows,
                x.title(),
                y.title());
    }

    private static String label(double tick) {
        return tick >= 1e6 ? Html.number(tick / 1e6) + "M" : Html.number(tick);
    }

    private static double across(Axis x, double value) {
        return LEFT + WIDTH * x.place(value);
    }

    private static double down(Axis y, double value) {
        return TOP + HEIGHT * (1 - y.place(value));
    }
}
