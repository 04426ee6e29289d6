package dev.ripplewing.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EffectSuiteTest {
    /** The differences are 1, 2 and 3: a standard error of 1/sqrt(3), at two degrees of freedom. */
    @Test
    void theIntervalIsPairedSoThatADriftDoesNotWidenIt() {
        var cost = new EffectCost("ripples", rounds(11, 52, 93), rounds(10, 50, 90));
        assertThat(cost.millis()).isEqualTo(2);
        assertThat(cost.marginMillis()).isCloseTo(4.3027 / Math.sqrt(3), within(1e-3));
        assertThat(cost.row()).contains("-0.484 to 4.484", "within noise");
    }

    @Test
    @GpuTest
    void eachEffectRunsInEveryFrameExceptWhereItIsTheOneThatIsOff() {
        Scene scene = Rig.scene(
                "water.grid=[32,32]",
                "rain.rate=600",
                "distortion.enabled=false",
                "butterflies.count=5",
                "butterflies.enabled=false");
        var suite = new EffectSuite(new Workload("pond", scene, new Size(32, 18)), 4, 1);
        List<Set<String>> drawn = new ArrayList<>();
        try (Gpu gpu = Rig.gpu()) {
            SceneBench bench = new SceneBench(() -> gpu, suite.workload()) {
                @Override
                SceneResult.Repeat playOn(Scene settings, List<Vec2> shockwaves, int frames) {
                    SceneResult.Repeat block = super.playOn(settings, shockwaves, frames);
                    block.frames()
                            .forEach(frame -> drawn.add(frame.gpu().passMillis().keySet()));
                    return block;
                }
            };
            List<Map<String, Object>> results = suite.run(bench, line -> {}).json();
            assertThat(results)
                    .extracting(it -> it.get("name"))
                    .containsExactly("ripples", "distortion", "butterflies");
            assertThat(results).allSatisfy(it -> {
                List<?> interval = (List<?>) it.get("interval_ms");
                assertThat((Double) it.get("cost_ms"))
                        .isBetween((Double) interval.get(0), (Double) interval.get(1))
                        .isCloseTo((Double) it.get("on_ms") - (Double) it.get("off_ms"), within(1e-9));
            });
        }
        String missing = drawn.stream()
                .map(passes -> Stream.of("propagate", "distortion", "butterflies")
                        .filter(pass -> !passes.contains(pass))
                        .map(pass -> pass.substring(0, 1))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(","));
        assertThat(missing).isEqualTo(",p,d,b," + ",p,d,b,b,d,p,," + ",p,d,b,b,d,p,");
    }

    private static List<EffectCost.Round> rounds(double... millis) {
        return Arrays.stream(millis).mapToObj(it -> new EffectCost.Round(it, 0)).toList();
    }
}
