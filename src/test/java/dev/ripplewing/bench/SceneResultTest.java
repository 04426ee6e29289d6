package dev.ripplewing.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ripplewing.gpu.PassTimes;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SceneResultTest {
    /** Frames of 1 to 250 ms, out of order. Splats run in three of them. */
    private static final SceneResult RESULT = new SceneResult(
            "test",
            IntStream.range(0, 250)
                    .mapToObj(i -> new SceneResult.Frame(
                            i * 7 % 250 + 1,
                            0.5,
                            new PassTimes(4, i < 3 ? Map.of("water", 3.0, "splat", i + 1.0) : Map.of("water", 3.0))))
                    .toList());

    private static final JsonNode JSON =
            new ObjectMapper().valueToTree(RESULT.json().get(0));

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
}
