package dev.ripplewing.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scenes that are long enough to be parsed in several batches. */
class LargeSceneTest {
    private static final int COUNT = 1500;

    @TempDir
    Path folder;

    /** A semicolon stands for a new line, and N for the event's number. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``              | [[drop]];time = N;at = [0.5, 1];                                | ``
            ``              | `  [[ "dr\\u006Fp" ]] # [[{ "';time = N;;at = [ # ];0.5,;1];`   | ``
            ``              | [['drop']];time = N;at = [0.5, 1];shape = '''; gaussian;;''';   | ``
            drop = [;       | {time = N, at = [0.5, 1]}, # {,;                                | ]
            `"drop"=[`      | `{time=N,at=[0.5,1],shape="gaussian"},`                         | `] # end`
            drop = [{at = [ | 0.5,;1], time = N}, {at = [                                     | 0.5, 1], time = 1500}]
            """)
    void everyLayoutGivesTheSameEvents(String head, String item, String tail) throws IOException {
        String text = (head + repeat(n -> item.replace("N", "" + n)) + tail).replace(";", "\r\n");
        List<Drop> drops = IntStream.range(0, tail.contains("time") ? COUNT + 1 : COUNT)
                .mapToObj(n -> new Drop(n, new Vec2(0.5, 1), 0.02, 0.005, Drop.Shape.GAUSSIAN))
                .toList();
        assertThat(read(text).events()).isEqualTo(drops);
    }

    @Test
    void eventsKeepTheirOrderAndTheirSubtablesAmongOtherTables() throws IOException {
        Scene scene = read(repeat(n -> "[[change]]\n[[shockwave]]\ntime = " + n + "\n"
                + (n == 1000 ? "[water]\ndamping = 0.5\n" : "") + "[change.rain]\nrate = " + n % 10 + "\n"));
        Scene expected = Scene.defaults()
                .with(Water.DAMPING, 0.5)
                .plus(IntStream.range(0, COUNT)
                        .boxed()
                        .flatMap(n -> Stream.<Event>of(
                                new Change(0, Scene.defaults().with("rain.rate=" + n % 10), false),
                                new Shockwave(n, new Vec2(0.5, 0.5))))
                        .toList());
        assertThat(scene).isEqualTo(expected);
    }

    /** The text stands at line 4503, between two long runs of drops. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [[drop]];raduis = 1          | 4504 | Did you mean drop.radius?
            [[drop]];radius = 0,5        | 4504 | Write decimals with a point
            [[drop]];shape = "cone       | 4504 | cannot read `shape = "cone`
            [[drop]];at = [0.5, 0.5      | 4506 | cannot read `[[drop]]`
            [[drop]];at = [0.5, 0.5]]    | 4504 | cannot read `at = [0.5, 0.5]]`
            [[drop]];time = 1;time = 2   | 4505 | time previously defined at line 4504
            [water];depth = 1            | 4503 | water previously defined at line 1
            [rain];rate = -1             | 4504 | rain.rate must be a number
            """)
    void aMistakeDeepInTheFileIsToldByItsLine(String mistake, int line, String message) {
        String drops = repeat(n -> "# drop\n[[drop]]\ntime = " + n + "\n");
        assertThatThrownBy(() -> read("[water]\n\n" + drops + mistake.replace(';', '\n') + "\n" + drops))
                .hasMessageContainingAll("line " + line + ": ", message);
    }

    @Test
    void aListIsEitherInlineOrOfTables() {
        assertThatThrownBy(() -> read("drop = [\n" + repeat(n -> "{time = " + n + "},\n") + "]\n[[drop]]"))
                .hasMessageContaining("line 1503: ");
    }

    @Test
    void commentsAndBlankLinesMayFillTheFile() throws IOException {
        assertThat(read("seed = 3\n" + "# \n \n".repeat(200_000)))
                .isEqualTo(Scene.defaults().with(Settings.SEED, 3));
    }

    /** A sixteenth of the limit, in a sixteenth of 512 MiB. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''          | [[drop]];time = 1.25;at = [0.5, 0.25]; | ''
            change = [; | {view.yaw=1,rain.rate=1,seed=1234},;   | ]
            """)
    void theHeapNeededIs32TimesTheFileAtMost(String head, String item, String tail)
            throws IOException, InterruptedException {
        int count = Scene.MAX_FILE_BYTES / 16 / item.length();
        Path file =
                Files.writeString(folder.resolve("large.toml"), (head + item.repeat(count) + tail).replace(';', '\n'));
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx32m",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        CountEvents.class.getName(),
                        file.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(java.getInputStream()).asString(UTF_8).endsWith(count + " events");
        assertThat(java.waitFor()).isZero();
    }

    static final class CountEvents {
        private CountEvents() {}

        public static void main(String[] args) {
            System.out.print(Scene.read(Path.of(args[0])).events().size() + " events");
        }
    }

    private static String repeat(IntFunction<String> item) {
        return IntStream.range(0, COUNT).mapToObj(item).collect(joining());
    }

    private Scene read(String text) throws IOException {
        return Scene.read(Files.writeString(folder.resolve("scene.toml"), text));
    }
}
