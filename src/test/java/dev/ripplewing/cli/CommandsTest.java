package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ripplewing.media.ImageFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.testing.*;
import dev.ripplewing.testing.Golden;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Program;
import dev.ripplewing.testing.Rig;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

@GpuTest
class CommandsTest {
    static final List<String> PRESETS = Scene.PRESETS;

    @TempDir
    Path folder;

    @Test
    void renderSavesWhatTheLibraryComputes() throws IOException {
        succeed("render --validate --scene classic --set water.grid=[96,64] --time 0.7 --size 80x50"
                + " --out @new/frame.png --height-out @heights.npy");
        Scene scene = Scene.preset("classic").with("water.grid=[96,64]");
        assertThat(ImageFiles.read(folder.resolve("new/frame.png"), 80).rgba())
                .isEqualTo(Rig.picture(scene, 0.7, 80, 50).rgba());
        float[] saved = new float[96 * 64];
        ByteBuffer.wrap(Files.readAllBytes(folder.resolve("heights.npy")))
                .position(128)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer()
                .get(saved);
        assertThat(saved).isEqualTo(Rig.heights(scene, 0.7).metres());
    }

    @Test
    void aPictureKeepsItsOwnSize() throws IOException {
        Pixels photo = Pictures.paint(33, 21, (x, y, channel) -> 7 * x + channel);
        Pictures.save(folder.resolve("photo.png"), photo);
        Files.writeString(folder.resolve("s.toml"), "picture.file = 'photo.png'\nwater.grid = [8, 8]");
        succeed("render --validate --scene @s.toml --out @out.png");
        assertThat(ImageFiles.read(folder.resolve("out.png"), 100).rgba()).isEqualTo(photo.rgba());
    }

    @ParameterizedTest
    @FieldSource("PRESETS")
    void everyPresetDrawsSomething(String preset) {
        succeed("render --validate --scene " + preset
                + " --set water.grid=[128,128] --set view.quality=low --time 0.1 --size 64x36 --out @p.png");
        Pixels picture = ImageFiles.read(folder.resolve("p.png"), 64);
        Pixels blank = Pictures.paint(64, 36, (x, y, channel) -> picture.get(0, 0, channel));
        assertThat(Golden.shareDifferent(picture, blank, 8)).isGreaterThan(0.2);
    }

    @Test
    void benchWritesJsonAndCsvThatAgree() throws IOException {
        String table = succeed("bench --validate --scene classic --set water.grid=[64,64] --size 64x36 --frames 40"
                + " --json @b.json --csv @b.csv");
        assertThat(table).contains("classic: 40 frames", "propagate");
        JsonNode json = new ObjectMapper().readTree(folder.resolve("b.json").toFile());
        assertThat(json.get("version").asInt()).isEqualTo(1);
        assertThat(json.at("/device/name").asText()).isNotBlank();
        assertThat(json.get("settings")).hasSameSizeAs(Settings.all());
        assertThat(json.at("/settings/water.grid")).hasToString("[64,64]");
        assertThat(json.at("/results/0/frames").asInt()).isEqualTo(40);
        for (String pass : List.of("splat", "propagate", "water", "butterflies", "distortion")) {
            assertThat(json.at("/results/0/gpu_ms/" + pass).asDouble()).as(pass).isPositive();
        }
        List<String[]> rows = Files.readAllLines(folder.resolve("b.csv")).stream()
                .map(row -> row.split(","))
                .toList();
        assertThat(rows).hasSize(41).allMatch(row -> row.length == rows.get(0).length);
        assertThat(rows.get(0)).startsWith("frame", "frame_ms", "cpu_ms", "gpu_ms");
        assertThat(rows.stream()
                                .skip(1)
                                .mapToDouble(row -> Double.parseDouble(row[1]))
                                .sum()
                        / 40)
                .isCloseTo(json.at("/results/0/frame_ms/mean").asDouble(), within(1e-5));
    }

    @Test
    void theKernelSuiteTimesThreeKernelsThatAgree() throws IOException {
        succeed(
                "bench --validate --suite kernels --set water.grid=[70,50] --set water.steps_per_tick=5 --json @k.json");
        JsonNode json = new ObjectMapper().readTree(folder.resolve("k.json").toFile());
        assertThat(json.get("results").findValuesAsText("name")).startsWith("copy-back", "plain", "tuned");
        JsonNode plain = json.at("/results/1");
        assertThat(plain.get("gcells_per_s").asDouble()
                        * 1e9
                        * plain.get("tick_ms").asDouble()
                        / 1e3)
                .isCloseTo(70 * 50 * 5, within(1.0));
        assertThat(json.get("disagreement").asDouble()).isLessThan(1e-5);
    }

    @Test
    void anUnknownDeviceIsBadInputAndListsTheOthers() {
        String first = succeed("devices").lines().findFirst().orElseThrow();
        Program.Outcome outcome = Cli.run("render --device abacus --out @p.png", folder);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("--device abacus matches no device", first);
        assertThat(folder).isEmptyDirectory();
    }

    private String succeed(String line) {
        Program.Outcome outcome = Cli.run(line, folder);
        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.status()).isZero();
        return outcome.out();
    }
}
