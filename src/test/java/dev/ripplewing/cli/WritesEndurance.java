package dev.ripplewing.cli;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static dev.ripplewing.testing.Desktop.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.properties.HasName;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.testing.Desktop;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A write that fails or is killed must leave the file that was there. */
@GpuTest
class WritesEndurance {
    private static final String SMALL = " --scene classic --set water.grid=[64,64] --size 96x54";
    private static final int BYTES = 8 << 20;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            render --time 1 --out          | old.png
            render --time 1 --height-out   | old.exr
            bench --frames 9 --json       | old.json
            bench --frames 9 --csv        | old.csv
            report run.json --html         | old.html
            """)
    void aFullDiskKeepsAResult(String line, String file) throws IOException {
        boolean reports = line.startsWith("report");
        String command = line + " " + file + (reports ? "" : SMALL);
        // A first run unpacks the native libraries, which the next could not.
        assertThat(jar(reports ? "bench --frames 3 --json run.json" + SMALL : command)
                        .run()
                        .status())
                .isZero();
        Files.writeString(folder.resolve(file), "precious");
        assertKept(file, onFullDisk(jar(command)).run());
    }

    @Test
    void aFullDiskKeepsARecording(@TempDir Path server) throws IOException {
        Files.writeString(folder.resolve("old.toml"), "precious");
        try (Desktop desktop = new Desktop(server);
                Program.Running demo =
                        desktop.on(jar("--record old.toml" + SMALL)).start()) {
            await("it shows", desktop::demoHasFocus);
            desktop.xdotool("key s");
            await("it has drawn", () -> demo.out().startsWith("Wrote"));
            desktop.xdotool("key h getwindowfocus mousemove --window %1 48 30 click --repeat 20 3");
            desktop.run(
                    "prlimit",
                    "--fsize=600",
                    "--pid",
                    String.valueOf(demo.process().pid()));
            desktop.xdotool("key Escape");
            assertKept("old.toml", demo.await());
        }
    }

    @Test
    void aKillLeavesTheOldFileOrTheNewOneWhole() throws IOException {
        int caughtWriting = 0;
        for (int round = 0; round < 30 && caughtWriting < 5; round++) {
            Path place = Files.createDirectory(folder.resolve("round" + round));
            Path file = place.resolve("scene.toml");
            try (Program.Running writer = Program.java(WritesEndurance.class.getName(), file.toString())
                    .start()) {
                await(
                        "a file is being replaced",
                        () -> Files.exists(file) && place.toFile().list().length > 1);
                writer.process().destroyForcibly();
                writer.await();
            }
            String text = Files.readString(file);
            assertThat(text.equals(text.substring(0, 1).repeat(BYTES)))
                    .as("it is whole")
                    .isTrue();
            caughtWriting += place.toFile().list().length - 1;
        }
        assertThat(caughtWriting).as("kills in the middle of a write").isEqualTo(5);
    }

    /**
     * So what holds for these holds for every file. The clip and the pipeline cache have tests of their own, and a lock
     * file is empty.
     */
    @Test
    void nothingElseWritesFiles() {
        String writing = "java.nio.file.Files.(write|newOutput|newBufferedWriter|newByteChannel|copy|move).*"
                + "|.*(FileChannel.open|FileOutputStream|FileWriter|RandomAccessFile|ToFile|stbi_write_[a-z]+\\().*";
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(OutputFiles|PartialFile|CacheFile|NativesFolder)")
                .should()
                .callCodeUnitWhere(target(HasName.AndFullName.Predicates.fullNameMatching(writing)))
                .check(new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("dev.ripplewing"));
    }

    /** Replaces a file over and over. */
    public static void main(String[] args) {
        for (int i = 0; i < 1000; i++) {
            OutputFiles.writeText(Path.of(args[0]), String.valueOf(i % 10).repeat(BYTES));
        }
    }

    private Program jar(String line) {
        return Program.jar(line.split(" ")).in(folder);
    }

    /** A limit on the size of files stands in for it. The output goes through a pipe, which has no such limit. */
    private static Program onFullDisk(Program program) {
        return program.jvmOption("-XX:-UsePerfData")
                .under("bash", "-c", "set -o pipefail; prlimit --fsize=200 \"$@\" 2>&1 | cat >&2", "bash");
    }

    private void assertKept(String file, Program.Outcome outcome) {
        assertThat(outcome.err()).containsPattern("could not write .*" + file).doesNotContain("\tat ");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(folder.resolve(file)).hasContent("precious");
        assertThat(folder.toFile().list()).noneMatch(name -> name.endsWith(".part"));
    }
}
