package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.Program;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportInputTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --frames 10 --out @a/%d.png              | such as 0..119
            --frames -1..5 --out @a/%d.png           | such as 0..119
            --frames 5..4 --out @a/%d.png            | runs backwards
            --frames 0..99999999999 --out @a/%d.png  | must end within
            --frames 0..4 --fps 0 --out @a/%d.png    | --fps must be from
            --frames 0..4 --fps NaN --out @a/%d.png  | --fps must be from
            --frames 0..4 --time 1 --out @a/%d.png   | not both
            --frames 0..4 --out @a/same.png          | one place for the frame's number
            --frames 0..4 --out @a/%d-%d.png         | one place for the frame's number
            --frames 0..4 --out @a/%s.png            | one place for the frame's number
            --frames 0..4 --out @%d/same.png         | one place for the frame's number
            --frames 0..4 --height-out @a/same.npy   | one place for the frame's number
            --frames 0..4 --out @a/clip.avi          | must end in .png or .mp4
            --frames 0..4 --height-out @a/%d.tif     | must end in .npy or .exr
            --normal-out @a/n.exr                    | must end in .png
            --normal-out @a/n.png --out @a/n.png     | name the same file
            --normal-out @a/n.png --map-size 0x4     | --map-size 0x4
            --out @a/n.png --normal-strength NaN     | --normal-strength must be
            --atlas 2 --normal-out @a/n.png          | --atlas needs a range
            --frames 0..4 --atlas 0 --out @a/n.png   | from 1 to the number of frames
            --frames 0..4 --atlas 2 --out @a/%d.png  | an atlas is one file
            --frames 0..999 --atlas 32 --out @a/n.png| would be 40960x23040
            --fps 30 --out @a/%d.png                 | --fps needs a range
            --out @a/clip.gif                        | clip.gif needs a range
            """)
    void isRefusedBeforeAnythingIsMade(String options, String message, @TempDir Path folder) {
        Program.Outcome outcome = Cli.run("render " + options, folder);
        assertThat(outcome.err()).contains(message);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(folder).isEmptyDirectory();
    }
}
