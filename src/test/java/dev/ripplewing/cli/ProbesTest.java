package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.media.HeightFile;
import dev.ripplewing.media.Heights;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.testing.Fields;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@GpuTest
class ProbesTest {
    private static final String POND = "water = {grid = [40, 32], depth = 0.1}\n";

    @TempDir
    Path folder;

    @Test
    void writesARowForEachTickAndKeepsNamesAsText() throws IOException {
        Files.writeString(folder.resolve("s.toml"), POND + """
                [[drop]]
                at = [0.2, 0.5]
                radius = 0.08
                [[probe]]
                name = "=1+2, \\"x\\""
                at = [0.3125, 0.515625]
                [[body]]
                name = "crate"
                at = [0.7, 0.5]
                y = 0.5
                yaw = 30
                time = 0.05
                """);
        Cli.succeed("render --validate --scene @s.toml --time 0.2 --probes-out @p.csv --height-out @h.npy", folder);
        List<String> lines = Files.readAllLines(folder.resolve("p.csv"));
        assertThat(lines)
                .hasSize(13)
                .first()
                .isEqualTo("time,\"'=1+2, \"\"x\"\"\",crate.x,crate.y,crate.z,crate.yaw,crate.pitch,crate.roll");
        assertThat(lines.get(3)).startsWith("0.05,").endsWith(",,,,,,");
        double[] last = Stream.of(lines.get(12).split(","))
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertThat(last[1])
                .isNotZero()
                .isCloseTo(HeightFile.read(folder.resolve("h.npy")).values().get(12, 16), withinPercentage(0.1));
        last[1] = 0;
        assertThat(last)
                .containsExactly(new double[] {0.2, 0, 0.2, 0.5 - 9.81 * 0.15 * 0.15 / 2, 0, 30, 0, 0}, within(0.013));
    }

    @Test
    void aGreyPngIsABedWhoseWhiteIsTheDepth() throws IOException {
        byte white = (byte) 255;
        OutputFiles.writePng(
                folder.resolve("bed.png"), new Pixels(2, 1, new byte[] {white, white, white, white, 0, 0, 0, white}));
        OutputFiles.writeNpy(folder.resolve("bed.npy"), new Heights(2, 1, new float[] {0.1f, 0}));
        Files.writeString(folder.resolve("s.toml"), POND + "[[drop]]\nat = [0.3, 0.5]\nradius = 0.08\n");
        for (String kind : List.of("png", "npy")) {
            Cli.succeed(
                    "render --scene @s.toml --set water.bed=@bed." + kind + " --time 0.5 --height-out @" + kind
                            + ".npy",
                    folder);
        }
        Heights heights = HeightFile.read(folder.resolve("png.npy")).values();
        assertThat(Fields.energy(heights, (u, v) -> u > 0.53)).isZero();
        Fields.assertClose(
                heights,
                Fields.doubles(HeightFile.read(folder.resolve("npy.npy")).values()),
                1e-5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --set water.bed=@nan.npy | [[probe]]                       | nan.npy: the value in row 0, column 1 is NaN
            --set water.bed=@dry.npy | [[probe]]                       | dry.npy: the bed has no water
            --set water.bed=@bay.npy | [[body]];at=[0.9,0.5];time=9    | starts on land
            --set seed=1             | [[probe]];[[source]];frequency=90 | water.grid
            --set seed=1             | [[drop]]                        | nothing to measure
            --set seed=1             | [[probe]];name="time"           | two columns
            """)
    void whatCannotWorkIsRefusedBeforeAnythingIsWritten(String option, String tables, String cause) throws IOException {
        Map.of("nan", new float[] {1, Float.NaN}, "dry", new float[] {0, -1}, "bay", new float[] {1, 0})
                .forEach((name, depths) ->
                        OutputFiles.writeNpy(folder.resolve(name + ".npy"), new Heights(2, 1, depths)));
        Files.writeString(folder.resolve("s.toml"), POND + tables.replace(';', '\n'));
        Program.Outcome outcome = Cli.run("render --scene @s.toml --time 0.1 --probes-out @p.csv " + option, folder);
        assertThat(outcome.err()).contains(cause);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(folder.resolve("p.csv")).doesNotExist();
    }
}
