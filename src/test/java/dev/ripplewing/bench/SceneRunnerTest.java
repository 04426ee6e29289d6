package dev.ripplewing.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Water;
import dev.ripplewing.testing.Devices;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import dev.ripplewing.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@GpuTest
class SceneRunnerTest {
    private static final Gpu.Options VALIDATED = new Gpu.Options(null, true);
    private static final Size TINY = new Size(32, 18);

    private final List<String> progress = new ArrayList<>();
    private final SceneRunner runner = new SceneRunner(
            new BenchDevice(() -> FrameSink.none(VALIDATED)), new SceneRunner.Plan(0, 3, 3, 2), progress::add);

    @Test
    void eachEffectRunsAloneAndInheritsNoMemory() {
        List<Workload> alone = Workloads.standard(TINY, scene -> scene.with("water.grid=[64,64]"))
                .subList(0, 2);
        List<SceneResult> results = runner.fitted(alone, load -> load).scenes();
        assertThat(results).allMatch(it -> it.frames().size() == 6 && it.garbagePerFrame() > 0);
        assertThat(results).extracting(it -> it.framesWith("propagate").count()).containsExactly(6L, 0L);
        assertThat(results)
                .extracting(it -> it.framesWith("distortion").count())
                .containsExactly(0L, 6L);
        assertThat(results.get(1).gpuBytes())
                .isCloseTo(runner.one(results.get(1).load()).scene().gpuBytes(), within(4096L)); // a field takes 32,768
        assertThat(progress).contains("[##########----------] 2/2 distortion");
    }

    @Test
    void aShortRunOfASceneThatPlaysByItselfTimesAShockwave() {
        Scene scene = Rig.scene("autoplay=true", "water.grid=[16,16]");
        assertThat(runner.one(Workload.withEarlyShockwave("pond", scene, TINY))
                        .scene()
                        .framesWith("distortion"))
                .hasSize(6);
        assertThat(Workload.withEarlyShockwave("still", Scene.defaults(), TINY)
                        .scene()
                        .events())
                .isEmpty();
    }

    @Test
    void aSweepEndsBeforeAStepThatIsTooLarge() {
        List<Workload> grids = Workloads.scaling(TINY, scene -> scene).get(0);
        List<SceneResult> results = runner.sweeps(List.of(List.of(grids.get(0), grids.get(5))), Devices.INTEL)
                .scenes();
        assertThat(results).hasSize(1);
        assertThat(results.get(0).gpuBytes())
                .isGreaterThan(
                        2 * Float.BYTES * grids.get(0).scene().get(Water.GRID).area());
        assertThat(progress).last().asString().startsWith("grid 8192x8192 and above");
    }

    @Test
    void timestampsDoNotOutrunTheWallClock() {
        try (Gpu gpu = Gpu.headless(VALIDATED)) {
            ClockCheck clock = ClockCheck.measure(gpu);
            assertThat(clock.gpuMillis()).isPositive().isLessThan(1.02 * clock.wallMillis());
        }
    }

    @Test
    void aSignalKeepsTheResultsSoFar(@TempDir Path folder) throws IOException, InterruptedException {
        String line =
                "bench --validate --suite standard --size 32x18 --set water.grid=[64,64] --frames 4 --json s.json";
        try (Program.Running bench = Program.jar(line.split(" ")).in(folder).start()) {
            while (bench.process().isAlive() && !bench.err().contains("2/7")) {
                Thread.sleep(20);
            }
            bench.process().destroy();
            Program.Outcome outcome = bench.await();
            assertThat(outcome.err()).contains("the results so far").doesNotContain("\tat ");
            assertThat(outcome.status()).isNotZero();
        }
        JsonNode json = new ObjectMapper().readTree(folder.resolve("s.json").toFile());
        assertThat(json.get("interrupted").asBoolean()).isTrue();
        assertThat(json.at("/results/0/name").asText()).isEqualTo("ripples");
        assertThat(json.at("/results/0/frames").asInt()).isEqualTo(12);
        assertThat(json.at("/results/0/size")).hasToString("[32,18]");
    }
}
