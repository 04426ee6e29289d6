package figures;

import dev.ripplewing.Headless;
import dev.ripplewing.media.Heights;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.scene.*;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Plots the physical solver's rings over the Cauchy-Poisson integral, in the SVG file that its argument names. */
public final class DropProfile {
    private static final int CELLS = 256;
    private static final double RADIUS = 0.02;
    private static final double HEIGHT = 0.005;
    private static final double SECONDS = 1;

    /** Metres from the drop to where the absorbing band begins. */
    private static final double REACH = 0.4;

    /** The drop lies on a cell's centre, so that a row of cells is a radius. */
    private static final double CENTRE = 0.5 + 0.5 / CELLS;

    private static final Scene SCENE = Scene.defaults()
            .with(Water.SOLVER, Water.Solver.PHYSICAL)
            .with(Water.GRID, new Size(CELLS, CELLS))
            .with(Water.EDGES, Water.Edges.ABSORB)
            .plus(new Drop(0, new Vec2(CENTRE, CENTRE), RADIUS, HEIGHT, Drop.Shape.GAUSSIAN));

    private static final String PAGE = """
            <svg xmlns="http://www.w3.org/2000/svg" width="800" height="360" viewBox="0 0 800 360" \
            font-family="sans-serif" font-size="14" fill="#333">
            <rect width="800" height="360" fill="#fff"/>
            %s
            <text x="420" y="348" text-anchor="middle">Distance from the drop (cm)</text>
            <text transform="translate(20 165) rotate(-90)" text-anchor="middle">Height (mm)</text>
            <g fill="none" stroke="#e08a2e" stroke-width="2"><path d="M545 45h24"/><polyline points="%s"/></g>
            <g fill="#17558c"><circle cx="557" cy="67" r="2.6"/>
            %s
            </g>
            <text x="578" y="50">Cauchy-Poisson integral</text>
            <text x="578" y="72">Physical solver, each cell</text>
            </svg>
            """;

    private DropProfile() {}

    public static void main(String[] args) {
        Heights heights;
        try (Headless renderer = Headless.open(SCENE)) {
            heights = renderer.advanceTo(SECONDS).heights();
        }
        String curve = join(0, 400, " ", i -> format("%.1f,%.1f", x(REACH * i / 400), y(theory(REACH * i / 400))));
        String dots = join(
                0,
                (int) (REACH * CELLS),
                "\n",
                i -> format(
                        "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"2.6\"/>",
                        x((double) i / CELLS), y(heights.get(CELLS / 2 + i, CELLS / 2))));
        OutputFiles.writeText(Path.of(args[0]), format(PAGE, axes(), curve, dots));
    }

    /** The drop's Hankel transform, with each wavenumber swinging at its own frequency. By the midpoint rule. */
    private static double theory(double metres) {
        double capillarity = SCENE.get(Water.SURFACE_TENSION) / SCENE.get(Water.DENSITY);
        double step = 8 / RADIUS / 1000;
        double sum = 0;
        for (int i = 0; i < 1000; i++) {
            double k = (i + 0.5) * step;
            double omega = Math.sqrt(
                    (SCENE.get(Water.GRAVITY) + capillarity * k * k) * k * Math.tanh(k * SCENE.get(Water.DEPTH)));
            double decay = k * k * (RADIUS * RADIUS / 4 + 2 * SCENE.get(Water.VISCOSITY) * SECONDS);
            sum += Math.exp(-decay) * Math.cos(omega * SECONDS) * besselJ0(k * metres) * k * step;
        }
        return HEIGHT * RADIUS * RADIUS / 2 * sum;
    }

    private static double besselJ0(double x) {
        return IntStream.range(0, 100)
                        .mapToDouble(i -> Math.cos(x * Math.sin((i + 0.5) * Math.PI / 200)))
                        .sum()
                / 100;
    }

    private static String axes() {
        String upright =
                "<path d=\"M%1$.1f 25V305\" stroke=\"#e4e4e4\"/><text x=\"%1$.1f\" y=\"324\" text-anchor=\"middle\">%2$d</text>";
        String level =
                "<path d=\"M70 %1$.1fH770\" stroke=\"#e4e4e4\"/><text x=\"62\" y=\"%1$.1f\" dy=\"5\" text-anchor=\"end\">%2$.1f</text>";
        return join(0, 8, "\n", i -> format(upright, x(0.05 * i), 5 * i)) + "\n"
                + join(-2, 2, "\n", i -> format(level, y(0.0002 * i), 0.2 * i));
    }

    private static double x(double metres) {
        return 70 + 700 * metres / REACH;
    }

    private static double y(double metres) {
        return 165 - 140 * metres / 0.0004;
    }

    private static String join(int first, int last, String between, IntFunction<String> item) {
        return IntStream.rangeClosed(first, last).mapToObj(item).collect(Collectors.joining(between));
    }

    @SuppressWarnings("AnnotateFormatMethod") // that annotation is not on the class path of the jar
    private static String format(String template, Object... values) {
        return String.format(Locale.ROOT, template, values);
    }
}
