package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.bench.*;
import dev.ripplewing.bench.ClockCheck;
import dev.ripplewing.bench.Conditions;
import dev.ripplewing.bench.Json;
import dev.ripplewing.bench.KernelResult;
import dev.ripplewing.bench.Result;
import dev.ripplewing.bench.SceneResult;
import dev.ripplewing.bench.Workload;
import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.PassTimes;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.testing.Devices;
import dev.ripplewing.testing.Program;
import dev.ripplewing.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    private static final Size SIZE = new Size(16, 9);
    private static final Workload POND = new Workload("pond", Scene.defaults(), SIZE);

    @TempDir
    Path folder;

    private @Nullable String label;

    @ParameterizedTest
    @CsvSource({
        "11.9, 12, 12.1, 10, 1, +20.0%, slower",
        "11.9, 12, 12.1, 25, 0, +20.0%, slower",
        "6, 12, 18, 10, 0, +20.0%, unclear",
        "7.9, 8, 8.1, 0, 0, -20.0%, faster"
    })
    void theGateFailsOnlyOnAChangeThatIsLargeAndReal(
            double a, double b, double c, int limit, int status, String size, String verdict) throws IOException {
        save("a.json", Devices.AMD, timed(POND, 9.9, 10, 10.1));
        save("b.json", Devices.AMD, timed(POND, a, b, c));
        Program.Outcome outcome = Cli.run("report @a.json @b.json --html @r.html --fail-over " + limit, folder);
        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.out()).contains("pond", size, verdict);
        assertThat(outcome.err().isEmpty()).isEqualTo(status == 0);
        assertThat(page())
                .contains(size, ">" + verdict + "<", "Frame times", "Distribution", "<td>water</td>")
                .doesNotContain("<li>");
    }

    @Test
    void itWarnsOfOtherDevicesAndSettings() throws IOException {
        save("a.json", Devices.AMD, timed(POND, 10));
        save(
                "b.json",
                Devices.APPLE,
                timed(new Workload("pond", Scene.defaults().with("seed=2"), SIZE), 10));
        Program.Outcome outcome = Cli.run("report @a.json @b.json --html @r.html", folder);
        assertThat(outcome.status()).isZero();
        assertThat(List.of(outcome.err(), page())).allSatisfy(text -> assertThat(text)
                .contains("AMD Radeon RX 580 against Apple M1", "seed differs: 1 against 2"));
        assertThat(page()).contains("too few samples").doesNotContain("NaN");
    }

    @ParameterizedTest
    @CsvSource({"5, 1", "25, 0"})
    void everyLaterRunIsComparedWithTheFirstUnderItsLabel(int limit, int status) throws IOException {
        save("a.json", Devices.AMD, timed(POND, 9.9, 10, 10.1));
        save("b.json", Devices.AMD, timed(POND, 11.9, 12, 12.1));
        label = "<i>saved";
        save("c.json", Devices.AMD, timed(POND, 8.9, 9, 9.1));
        Program.Outcome outcome =
                Cli.run("report @a.json @b.json @c.json --html @r.html --fail-if-slower " + limit, folder);
        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.out())
                .containsPattern("pond in .*b.json +\\+20.0% +slower")
                .containsPattern("pond in <i>saved +-10.0% +faster");
        assertThat(outcome.err().contains("b.json")).isEqualTo(status == 1);
        assertThat(page()).contains(">&lt;i&gt;saved<", ".run2 {").doesNotContain("<i>", "<mark>");

        Cli.succeed("report @a.json @b.json @c.json --html @r.html --label old --label new --label new", folder);
        assertThat(page()).contains(">old<", ">new (2)<", ">new (3)<").doesNotContain("saved", "a.json");
    }

    @Test
    void thePageShowsTheConditionsAndMarksThoseThatDiffer() throws IOException {
        save("a.json", Devices.AMD, timed(POND, 10));
        Scene light = Rig.scene("view.quality=low", "water.grid=[64,32]");
        Path other = save("b.json", Devices.AMD, timed(new Workload("pond", light, new Size(320, 180)), 10));
        Files.writeString(other, Files.readString(other).replaceFirst("\"cpu\" : \".*\"", "\"cpu\" : \"Z80\""));
        Cli.succeed("report @a.json @b.json --html @r.html", folder);
        assertThat(page())
                .contains(
                        "<td>16x9</td><td><mark>320x180<",
                        "<td>high</td><td><mark>low<",
                        "<td>1024x1024</td><td><mark>64x32<",
                        "<mark>Z80<",
                        "CPU differs")
                .contains("<td>classic</td><td>classic</td>", "0.1% low")
                .doesNotContain("Spread");
    }

    @Test
    void whatAnOlderReleaseDidNotRecordIsNoDifferenceUnlessItWasChanged() throws IOException {
        Path old = save("a.json", Devices.AMD, timed(POND, 10));
        Files.writeString(old, Files.readString(old).replaceAll("\"(cpu\" : \"|seed|tick_rate).*,\\R", ""));
        save("b.json", Devices.AMD, timed(new Workload("pond", Rig.scene("seed=2"), SIZE), 10));
        Program.Outcome outcome = Cli.run("report @a.json @b.json --html @r.html", folder);
        assertThat(outcome.err()).contains("seed differs: 1 against 2").hasLineCount(1);
        assertThat(page()).contains("not recorded");
    }

    @ParameterizedTest
    @CsvSource({"2, 3, 1", "2, 2.05, 0", "-0.01, 3, 1", "-0.01, 0.02, 0", "2, -0.01, 0"})
    void anEffectThatCostsMoreIsARegressionEvenIfItUsedToCostNothing(double before, double after, int status)
            throws IOException {
        save("a.json", Devices.AMD, costing(before));
        save("b.json", Devices.AMD, costing(after));
        assertThat(Cli.run("report @a.json @b.json --html @r.html --fail-if-slower 5", folder)
                        .status())
                .isEqualTo(status);
        assertThat(page()).contains("cost of ripples").doesNotContain("NaN", "Infinity", "width=\"-");
    }

    @Test
    void namesStayTextAndNothingIsLoaded() throws IOException {
        String name = "<i>\"{}&";
        var device = Devices.of(name, DeviceFacts.Kind.OTHER, Devices.AMD.subgroups());
        save(
                "a.json",
                device,
                timed(new Workload(name, Scene.defaults(), SIZE, new Workload.Point(name, name, 4)), 10));
        assertThat(Cli.run("report @a.json --html @r.html", folder).status()).isZero();
        assertThat(page())
                .contains("<h2>Scaling", "&lt;i&gt;&quot;{}&amp;")
                .doesNotContain("<i>", "<script", "src=", "href=", "url(", "NaN");
    }

    @Test
    void kernelsAreComparedByTheirRounds() throws IOException {
        save(
                "a.json",
                Devices.AMD,
                new KernelResult(SIZE, 1, Map.of("plain", 2.0), Map.of("plain", List.of(2.0, 2.0)), 9, 0, true));
        save(
                "b.json",
                Devices.AMD,
                new KernelResult(SIZE, 1, Map.of("plain", 3.0), Map.of("plain", List.of(3.0, 3.0)), 9, 0, true));
        assertThat(Cli.run("report @a.json @b.json --html @r.html --fail-over 5", folder)
                        .status())
                .isEqualTo(1);
        assertThat(page()).contains("+50.0% to +50.0%", "Gcell steps a second");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            (?s).{99}$               | ``                     | cut short
            (?s).+                   | ``                     | not Ripplewing's
            (?s).+                   | {"name": "a package"}  | not Ripplewing's
            "version" : 1            | "version" : 2          | it is version 2
            "mean" : 10.0            | "mean" : 0             | /results/0/frame_ms/mean
            "frame_times_ms" : .     | "frame_times_ms":["x", | /results/0/frame_times_ms/0
            "name" : "pond"          | "name" : null          | /results/0/name
            """)
    void aDamagedOrForeignFileIsRefused(String pattern, String replacement, String message) throws IOException {
        Path file = save("a.json", Devices.AMD, timed(POND, 10));
        Files.writeString(file, Files.readString(file).replaceFirst(pattern, replacement));
        Files.writeString(folder.resolve("r.html"), "precious");
        Program.Outcome outcome = Cli.run("report @a.json --html @r.html", folder);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("a.json: ", message, "bench --json").hasLineCount(1);
        assertThat(page()).isEqualTo("precious");
    }

    @ParameterizedTest
    @CsvSource({
        "@a.json, nothing to do",
        "@a.json --html @a.json, would replace the run",
        "@a.json --fail-over 5, compares two runs",
        "@a.json @a.json --fail-over NaN, 0 or more",
        "@a.json @a.json --label one, one for each run",
        "@a.json @a.json @b.json --fail-if-slower 5, share no scene"
    })
    void badFlagsAreRefused(String flags, String message) throws IOException {
        save("a.json", Devices.AMD, timed(POND, 10));
        save("b.json", Devices.AMD, timed(new Workload("lake", Scene.defaults(), SIZE), 10));
        Program.Outcome outcome = Cli.run("report " + flags, folder);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(message);
    }

    /** A repeat of one frame for each time. */
    private static Result timed(Workload load, double... millis) {
        return new SceneResult(
                load,
                Arrays.stream(millis)
                        .mapToObj(it -> new SceneResult.Frame(it, 1, new PassTimes(it, Map.of("water", it))))
                        .map(frame -> new SceneResult.Repeat(List.of(frame), 0, 0))
                        .toList());
    }

    private static Result costing(double millis) {
        return new Result() {
            @Override
            public List<Map<String, Object>> json() {
                return List.of(Map.of(
                        "name",
                        "ripples",
                        "cost_ms",
                        millis,
                        "rounds_ms",
                        List.of(millis - 0.1, millis, millis + 0.1)));
            }

            @Override
            public String table() {
                return "";
            }
        };
    }

    private Path save(String name, DeviceFacts device, Result result) throws IOException {
        return Files.writeString(
                folder.resolve(name),
                Json.report(
                        result,
                        new Conditions(device, new ClockCheck(20, 20), Scene.defaults(), SIZE, false, null, label)));
    }

    private String page() throws IOException {
        return Files.readString(folder.resolve("r.html"));
    }
}
