package dev.ripplewing.cli;

import static dev.ripplewing.testing.Desktop.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.Desktop;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Meshes;
import dev.ripplewing.testing.Program;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every command of the finished jar, on other JDKs and in other locales. */
@GpuTest
class JarEndurance {
    private static final String SMALL = " --scene classic --set water.grid=[32,32] --size 32x18";
    private static final String BENCH = "bench --frames 5" + SMALL;

    @TempDir
    Path folder;

    static Stream<Path> jdks() {
        String newest = System.getenv("JDK_25_HOME");
        assertThat(newest).as("JDK_25_HOME, which tools/endurance sets").isNotNull();
        assertThat(Path.of(newest, "release")).content().contains("JAVA_VERSION=\"25");
        return Stream.of(Path.of(System.getProperty("java.home")), Path.of(newest));
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void noCommandWarns(Path jdk) throws IOException {
        Files.writeString(folder.resolve("wall.obj"), Meshes.WALL);
        for (String line : List.of(
                "--version",
                "settings",
                "devices",
                "render --validate --out a.png --height-out a.exr --normal-out n.png" + SMALL,
                "render --validate --frames 0..2 --set picture.file=a.png --out %d.png" + SMALL,
                "render --validate --set mesh.file=wall.obj --out b.png" + SMALL,
                BENCH + " --json run.json",
                "report run.json --html run.html")) {
            assertQuiet(line, jar(jdk, line).run());
        }
    }

    /** Validation's callback and GLFW's are calls from native code into Java, which JDK 25 makes another way. */
    @ParameterizedTest
    @MethodSource("jdks")
    void norDoesTheDemo(Path jdk) {
        try (Desktop desktop = new Desktop(folder);
                Program.Running demo = desktop.on(jar(jdk, "--validate" + SMALL + " --size 480x360"))
                        .start()) {
            await("it shows", desktop::demoHasFocus);
            desktop.xdotool("key Tab");
            for (int i = 0; i < 200; i++) {
                desktop.xdotool(
                        "getwindowfocus mousemove --window %1 " + i % 100 + " " + (100 + i) + " click 1 click 3");
            }
            desktop.xdotool("key s");
            await("it saves a screenshot", () -> demo.out().startsWith("Wrote"));
            desktop.xdotool("key Escape");
            assertQuiet("demo", demo.await());
        }
    }

    /** German has decimal commas, Turkish a dotless i, and Arabic digits of its own. */
    @Test
    void theOutputIsTheSameInAnyLocale() throws IOException {
        for (String run : List.of("old", "new")) {
            assertQuiet(run, jar(BENCH + " --json " + run + ".json").run());
        }
        List<String> english = outputIn("en-US");
        for (String locale : List.of("de-DE", "tr-TR", "ar-EG")) {
            assertThat(outputIn(locale)).as(locale).containsExactlyElementsOf(english);
        }
    }

    private List<String> outputIn(String locale) throws IOException {
        List<String> output = new ArrayList<>();
        for (String line : List.of(
                "settings",
                "devices",
                "render --help",
                "render --set WATER.SHININESS=1.5 --out x.png",
                "render --set water.size=[1000.5,1] --out x.png",
                "render --set water.solver=PHYSICAL --set rain.shape=GAUSSIAN --set water.grid=[64,64] --scene classic"
                        + " --size 32x18 --fps 2.5 --frames 1..1 --out out/%04d.png --height-out out/%d.npy",
                "report old.json new.json --html out/page.html")) {
            Program.Outcome outcome = in(locale, line).run();
            output.add(outcome.status() + outcome.out() + outcome.err().replaceAll("\\r?Frames .*\\R?", ""));
        }
        for (String file : List.of("0001.png", "1.npy", "page.html")) {
            output.add(Files.readString(folder.resolve("out").resolve(file), StandardCharsets.ISO_8859_1));
            Files.delete(folder.resolve("out").resolve(file));
        }
        // Times differ from run to run, so only the way that they are written is compared.
        output.add(shape(in(locale, BENCH + " --csv t.csv --mangohud m.csv --json t.json")
                .run()
                .out()));
        for (String file : List.of("t.csv", "m.csv", "t.json")) {
            output.add(shape(Files.readString(folder.resolve(file))));
        }
        return output;
    }

    private static String shape(String text) {
        return text.replaceAll("-?[0-9]+(E-?[0-9]+)?", "0").replaceAll(" +", " ");
    }

    private Program in(String locale, String line) {
        return jar(line)
                .jvmOption("-Duser.language=" + locale.substring(0, 2))
                .jvmOption("-Duser.country=" + locale.substring(3))
                .jvmOption("-Dfile.encoding=UTF-8");
    }

    private Program jar(String line) {
        return jar(Path.of(System.getProperty("java.home")), line);
    }

    private Program jar(Path jdk, String line) {
        List<String> start = List.of(jdk.resolve("bin/java").toString(), "-jar", Program.JAR.toString());
        return Program.command(Stream.concat(start.stream(), Stream.of(line.split(" ")))
                        .toArray(String[]::new))
                .in(folder);
    }

    private static void assertQuiet(String what, Program.Outcome outcome) {
        assertThat(outcome.out() + outcome.err()).as(what).doesNotContainPattern("(?i)warning|SLF4J|\\[LWJGL]");
        assertThat(outcome.status()).as(outcome.err()).isZero();
    }
}
