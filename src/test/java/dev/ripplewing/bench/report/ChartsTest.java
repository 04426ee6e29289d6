package dev.ripplewing.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.bench.report.Run.Entry;
import dev.ripplewing.bench.report.Run.Measure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChartsTest {
    @Test
    void aSweepShowsThePassThatGrowsAndNotTheLongest() {
        Run run = new Run("a.json", "", Map.of(), List.of(), List.of(step(16), step(1), step(4)));
        assertThat(Sweep.allIn(List.of(run)))
                .singleElement()
                .satisfies(sweep -> assertThat(sweep.chart().toString()).contains("the propagate pass", "run0 dashed"));
    }

    @Test
    void oneHitchDoesNotStretchTheDistribution() {
        List<Double> millis = new ArrayList<>(Collections.nCopies(500, 3.0));
        millis.addAll(Collections.nCopies(499, 4.0));
        millis.add(900.0);
        assertThat(Charts.distribution(List.of(millis)).toString())
                .contains(">3.2<")
                .doesNotContain(">800<");
    }

    private static Entry step(int cells) {
        Map<String, Measure> passes = Map.of("water", millis(5), "propagate", millis(0.01 * cells));
        var point = new Run.Point("grid", "cells", cells);
        return new Entry(
                "grid " + cells, Run.Kind.SCENE, millis(6), Map.of(), passes, Map.of(), List.of(), Map.of(), point);
    }

    private static Measure millis(double value) {
        return new Measure(value, List.of());
    }
}
