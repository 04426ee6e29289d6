package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** All of these are refused before Vulkan starts. */
class BadInputTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rendr                                              | Did you mean: ripplewing render
            render --tine 1 --out @old.png                     | Possible solutions: --time
            render --time soon --out @old.png                  | --time
            render --time 0,5 --out @old.png                   | Write decimals with a point
            render --time -1 --out @old.png                    | --time must be from 0 to
            render --time NaN --out @old.png                   | --time must be from 0 to
            render --time 1                                    | nothing to write
            render --out @new.jpg                              | must end in .png
            render --height-out @old.png                       | must end in .npy
            render --out @folder.png                           | is a folder
            render --out @old.png/new.png                      | cannot make the folder
            render --out @old.png --size 640                   | --size 640: write a width and a height
            render --out @old.png --size 0x10                  | 1 to 16384 pixels a side
            render --out @old.png --size 20000x10              | 1 to 16384 pixels a side
            render --out @old.png --scene clasic               | The presets are showcase, classic
            render --out @old.png --scene @gone.toml           | there is no file
            render --out @old.png --scene @folder.png          | folder.png is a folder
            render --out @old.png --scene @bad.toml            | bad.toml, line 2: unknown key water.dampng
            render --out @old.png --set water.damping          | write KEY=VALUE
            render --out @old.png --set water.damping=2        | water.damping must be a number from 0 to 1, not 2
            render --out @old.png --set water.damping=0,5      | Write decimals with a point
            render --out @old.png --set damping=0.5            | Did you mean water.damping?
            render --out @old.png --set water.grid=512         | water.grid must be a pair
            render --out @old.png --set picture.file=@gone.png | picture.file: there is no file
            render --out @old.png --set picture.file=@bad.toml | not a PNG or JPEG image
            bench --frames 0                                   | --frames must be from 1 to
            bench --repeats 0                                  | --repeats must be from 1 to
            bench --suite standard --scene classic             | has its own scenes
            bench --present-mode fifo                          | --present-mode needs --window
            bench --window --suite kernels                     | no frames to present
            bench --suite ratios --repeats 2                   | --repeats is for scenes
            bench --suite everything                           | --suite
            bench --suite kernels --csv @new.csv               | Use --json
            bench --json @old.png --csv @old.png               | the same file
            """)
    void exitsWith2AndNamesTheCause(String line, String message, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("old.png"), "precious");
        Files.writeString(folder.resolve("bad.toml"), "[water]\ndampng = 0.5\n");
        Files.createDirectory(folder.resolve("folder.png"));

        Program.Outcome outcome = Cli.run(line, folder);
        assertThat(outcome.err()).startsWith("ripplewing: ").contains(message).doesNotContain("Exception", "\tat ");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(folder.resolve("old.png")).hasContent("precious");
    }
}
