package dev.ripplewing.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.atIndex;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ripplewing.gpu.DeviceFacts.Kind;
import dev.ripplewing.gpu.PassTimes;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.testing.Devices;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SceneResultTest {
    private static final Workload LOAD = new Workload("test", Scene.defaults(), new Size(16, 9));

    /** Frames of 1 to 250 ms, out of order. Splats run in three of them. */
    private static final SceneResult RESULT = of(IntStream.range(0, 250)
            .mapToObj(i -> new SceneResult.Frame(
                    i * 7 % 250 + 1,
                    0.5,
                    new PassTimes(4, i < 3 ? Map.of("water", 3.0, "splat", i + 1.0) : Map.of("water", 3.0))))
            .toList());

    private static final JsonNode JSON = json(RESULT);

    @Test
    void percentilesAreByNearestRank() {
        assertThat(JSON.at("/frame_ms/mean").asDouble()).isEqualTo(125.5);
        assertThat(JSON.at("/frame_ms/p50").asDouble()).isEqualTo(125);
        assertThat(JSON.at("/frame_ms/p95").asDouble()).isEqualTo(238);
        assertThat(JSON.at("/frame_ms/p99").asDouble()).isEqualTo(248);
        assertThat(JSON.at("/frame_ms/max").asDouble()).isEqualTo(250);
    }

    @Test
    void ratesComeFromTimesAndAreNotAveragedThemselves() {
        assertThat(JSON.at("/fps/mean").asDouble()).isCloseTo(1000 / 125.5, within(1e-9));
        assertThat(JSON.at("/fps/low_1_percent").asDouble()).isCloseTo(1000 / 249.0, within(1e-9));
    }

    @Test
    void theThreeLowsDiffer() {
        SceneResult result = of(frames(IntStream.range(0, 1000)
                .mapToDouble(i -> i == 500 ? 200 : i % 100 == 0 ? 20 : 10)
                .toArray()));
        JsonNode fps = json(result).get("fps");
        assertThat(fps.get("mean").asDouble()).isCloseTo(97.28, within(0.005));
        assertThat(fps.get("low_1_percent_mark").asDouble()).isEqualTo(50);
        assertThat(fps.get("low_1_percent").asDouble()).isCloseTo(26.3, within(0.05));
        assertThat(fps.get("low_1_percent_time").asDouble()).isEqualTo(5);
        assertThat(fps.get("low_0_1_percent").asDouble()).isEqualTo(5);
        assertThat(result.table())
                .containsPattern("1% mark +50.0 fps")
                .containsPattern("slowest 1% +26.3 fps")
                .containsPattern("total time +5.0 fps");
    }

    @Test
    void aSpikeIsAStutterAndAHeavierStretchIsNot() {
        double[] millis =
                IntStream.range(0, 200).mapToDouble(i -> i < 150 ? 10 : 30).toArray();
        millis[40] = 21;
        millis[80] = 19;
        assertThat(of(frames(millis)).stutters()).isEqualTo(1);
    }

    @Test
    void repeatsArePooledAndTheirMeansSpread() {
        JsonNode json = json(new SceneResult(
                LOAD,
                List.of(
                        new SceneResult.Repeat(frames(8, 10), 500, 100),
                        new SceneResult.Repeat(frames(10, 12), 700, 300))));
        assertThat(json.get("frame_times_ms")).hasToString("[8.0,10.0,10.0,12.0]");
        assertThat(json.at("/batch_ms/frame")).hasToString("[9.0,11.0]");
        assertThat(json.get("spread_percent").asDouble()).isEqualTo(20);
        assertThat(json.get("gpu_memory_bytes").asInt()).isEqualTo(700);
        assertThat(json.get("garbage_bytes_per_frame").asInt()).isEqualTo(100);
    }

    @Test
    void theMangoHudLogHasMillisecondsAFrameAndNanosecondsElapsed() {
        var device = Devices.of("llvmpipe (LLVM 15, 256 bits)", Kind.SOFTWARE, Devices.LAVAPIPE.subgroups());
        List<String> lines = MangoHudLog.of(of(frames(8, 10)), device).lines().toList();
        assertThat(lines).hasSize(5).startsWith("os,cpu,gpu,ram,kernel,driver,cpuscheduler");
        assertThat(lines.get(1).split(",", -1)).hasSize(7).contains("llvmpipe (LLVM 15 256 bits)", atIndex(2));
        assertThat(lines.get(2).split(",", -1))
                .hasSize(16)
                .startsWith("fps", "frametime", "cpu_load", "cpu_power", "gpu_load")
                .endsWith("process_rss", "cpu_mhz", "elapsed");
        assertThat(lines.get(4).split(",", -1))
                .hasSize(16)
                .startsWith("100.000", "10.000000", "0", "0", "40")
                .endsWith("18000000");
    }

    @Test
    void oneRepeatShowsNoSpread() {
        var twice = new SceneResult(
                LOAD, List.of(new SceneResult.Repeat(frames(9), 0, 0), new SceneResult.Repeat(frames(11), 0, 0)));
        assertThat(RESULT.table() + new SuiteResult(List.of(RESULT)).table())
                .doesNotContainIgnoringCase("spread")
                .doesNotContain("0.0%");
        assertThat(new SuiteResult(List.of(twice, RESULT)).table())
                .contains("spread", " 20.0%")
                .doesNotContain(" 0.0%");
    }

    @Test
    void theCpuIsNamedByItsModel() {
        assertThat(CpuModel.fromCpuInfo(
                        "processor\t: 0\nmodel\t\t: 33\nmodel name\t: AMD Ryzen 9 5950X\nstepping\t: 0\n"))
                .isEqualTo("AMD Ryzen 9 5950X");
        assertThat(CpuModel.name()).isNotBlank();
    }

    @Test
    void aPassHasTheMedianOfTheFramesThatRanIt() {
        assertThat(JSON.at("/gpu_ms/splat").asDouble()).isEqualTo(2);
        assertThat(JSON.at("/gpu_ms/distortion").asDouble(-1)).isZero();
    }

    @Test
    void theCsvHasARowForEachFrame() {
        assertThat(RESULT.csv().lines())
                .hasSize(251)
                .startsWith(
                        "frame,frame_ms,cpu_ms,gpu_ms,splat,propagate,water,butterflies,distortion",
                        "0,1.000000,0.500000,4.000000,1.000000,0.000000,3.000000,0.000000,0.000000");
    }

    private static SceneResult of(List<SceneResult.Frame> frames) {
        return new SceneResult(LOAD, List.of(new SceneResult.Repeat(frames, 0, 0)));
    }

    private static List<SceneResult.Frame> frames(double... millis) {
        return Arrays.stream(millis)
                .mapToObj(it -> new SceneResult.Frame(it, 1, new PassTimes(4, Map.of())))
                .toList();
    }

    private static JsonNode json(SceneResult result) {
        return new ObjectMapper().valueToTree(result.json().get(0));
    }
}
