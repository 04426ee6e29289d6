package dev.ripplewing.testing;

import dev.ripplewing.media.OutputFiles;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A measured curve over theory's, as an SVG for the docs. {@code -Dgolden.update=true} rewrites those. */
public final class Plot {
    private static final int WIDTH = 420;
    private static final int HEIGHT = 260;
    private static final int MARGIN = 52;

    private Plot() {}

    public static void save(String name, String across, String up, double[] x, double[] theory, double[] measured) {
        if (!Boolean.getBoolean("golden.update")) {
            return;
        }
        DoubleSummaryStatistics xs = Arrays.stream(x).summaryStatistics();
        DoubleSummaryStatistics ys = DoubleStream.concat(Arrays.stream(theory), Arrays.stream(measured))
                .summaryStatistics();
        DoubleUnaryOperator left =
                at -> MARGIN + (WIDTH - MARGIN - 16) * (at - xs.getMin()) / (xs.getMax() - xs.getMin());
        DoubleUnaryOperator down = at -> 34 + (HEIGHT - 80) * (ys.getMax() - at) / (ys.getMax() - ys.getMin());
        StringBuilder svg = new StringBuilder();
        add(
                svg,
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' width='%1$d' font-family='sans-serif' font-size='12'>",
                WIDTH,
                HEIGHT);
        add(svg, "<rect width='%d' height='%d' fill='white'/><text x='8' y='18'>%s</text>", WIDTH, HEIGHT, up);
        add(svg, "<text x='%d' y='%d' text-anchor='middle'>%s</text>", WIDTH / 2, HEIGHT - 6, across);
        for (double tick : ticks(ys)) {
            add(svg, "<path d='M%d %.1fH%d' stroke='#ddd'/>", MARGIN, down.applyAsDouble(tick), WIDTH - 16);
            add(
                    svg,
                    "<text x='%d' y='%.1f' text-anchor='end'>%s</text>",
                    MARGIN - 8,
                    down.applyAsDouble(tick) + 4,
                    label(tick));
        }
        for (double tick : ticks(xs)) {
            add(
                    svg,
                    "<text x='%.1f' y='%d' text-anchor='middle'>%s</text>",
                    left.applyAsDouble(tick),
                    HEIGHT - 26,
                    label(tick));
        }
        String line = IntStream.range(0, x.length)
                .mapToObj(i -> String.format(
                        Locale.ROOT, "%.1f,%.1f", left.applyAsDouble(x[i]), down.applyAsDouble(theory[i])))
                .collect(Collectors.joining(" "));
        add(svg, "<polyline points='%s' fill='none' stroke='#333'/>", line);
        for (int i = 0; i < x.length; i++) {
            add(
                    svg,
                    "<circle cx='%.1f' cy='%.1f' r='2' fill='#1668c4'/>",
                    left.applyAsDouble(x[i]),
                    down.applyAsDouble(measured[i]));
        }
        OutputFiles.writeText(Path.of("docs", "images", name + ".svg"), svg + "</svg>\n");
    }

    private static double[] ticks(DoubleSummaryStatistics range) {
        double most = (range.getMax() - range.getMin()) / 3;
        double power = Math.pow(10, Math.floor(Math.log10(most)));
        double step = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
        return DoubleStream.iterate(Math.ceil(range.getMin() / step), n -> n * step <= range.getMax(), n -> n + 1)
                .map(n -> n * step)
                .toArray();
    }

    private static String label(double value) {
        return new BigDecimal(value, new MathContext(4)).stripTrailingZeros().toPlainString();
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation is not on the tests' class path
    private static void add(StringBuilder svg, String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
