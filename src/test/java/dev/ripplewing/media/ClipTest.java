package dev.ripplewing.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripplewing.scene.Size;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** These need ffmpeg, so they run with the tests that need a driver. */
@GpuTest
class ClipTest {
    private static final Size SIZE = new Size(17, 9);
    private static final Pixels FRAME = Pictures.paint(17, 9, (x, y, channel) -> 200 - 70 * channel);

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aClipThatIsCutAnywhereIsNotWhole(ClipFormat format) throws IOException {
        Path file = write(format, 30, FRAME, Pictures.paint(17, 9, (x, y, channel) -> 15 * x));
        assertThat(ClipCheck.isWhole(file, format)).isTrue();
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            for (long length = channel.size() - 1; length >= 0; length--) {
                channel.truncate(length);
                assertThat(ClipCheck.isWhole(file, format))
                        .as("%d bytes", length)
                        .isFalse();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"120, 1, 1", "1000, 3, 1", "120, 24, 10", "50, 7, 7"})
    void aGifHasAtLeastOneFrameAndAtMostFiftyASecond(double fps, int given, int kept) throws IOException {
        Pixels[] frames = new Pixels[given];
        Arrays.setAll(frames, i -> Pictures.paint(17, 9, (x, y, channel) -> 10 * i));
        try (var in = ImageIO.createImageInputStream(
                write(ClipFormat.GIF, fps, frames).toFile())) {
            ImageReader gif = ImageIO.getImageReaders(in).next();
            gif.setInput(in);
            assertThat(gif.getNumImages(true)).isEqualTo(kept);
        }
    }

    @Test
    void anMp4SaysThatItIsSrgb() {
        Path mp4 = write(ClipFormat.MP4, 30, FRAME);
        assertThat(Program.command("ffprobe", "-show_streams", mp4.toString())
                        .run()
                        .out()
                        .lines())
                .contains(
                        "color_range=tv", "color_space=bt709", "color_primaries=bt709", "color_transfer=iec61966-2-1");
    }

    /** A folder in the old clip's place makes the rename fail, as a player on Windows does. */
    @Test
    void aFinishedClipThatCannotReplaceTheOldOneIsKeptBesideIt() throws IOException {
        Path file = folder.resolve("clip.gif");
        Files.writeString(folder.resolve("clip-2.gif"), "precious");
        try (Clip clip = new Clip(file, ClipFormat.GIF, SIZE, 30)) {
            clip.add(FRAME);
            Files.createDirectory(file);
            assertThatThrownBy(clip::finish)
                    .isInstanceOf(UncheckedIOException.class)
                    .hasMessageContainingAll("Close any program", "saved as " + folder.resolve("clip-3.gif"))
                    .hasMessageNotContaining("ffmpeg");
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("clip.gif", "clip-2.gif", "clip-3.gif");
        assertThat(ClipCheck.isWhole(folder.resolve("clip-3.gif"), ClipFormat.GIF))
                .isTrue();
    }

    @Test
    void aSizeThatDoesNotFitIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> write(ClipFormat.GIF, 30, Pictures.paint(9, 17, (x, y, channel) -> 0)));
        assertThatThrownBy(() -> new Clip(folder.resolve("a.webp"), ClipFormat.WEBP, new Size(16384, 1), 30))
                .hasMessageContaining("at most 16383");
        assertThat(folder).isEmptyDirectory();
    }

    private Path write(ClipFormat format, double fps, Pixels... frames) {
        Path file = folder.resolve("clip." + format);
        try (Clip clip = new Clip(file, format, SIZE, fps)) {
            for (Pixels frame : frames) {
                clip.add(frame);
            }
            clip.finish();
        }
        return file;
    }
}
