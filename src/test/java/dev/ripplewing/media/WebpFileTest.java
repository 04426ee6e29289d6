package dev.ripplewing.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** These need ffmpeg, so they run with the tests that need a driver. */
@GpuTest
class WebpFileTest {
    private static final int[] BRICK = {201, 80, 61};
    private static final int RIFF_HEADER_BYTES = 12;

    @TempDir
    Path folder;

    @Test
    void aLosslessOneIsExact() throws IOException {
        Pixels pixels = Pictures.paint(5, 3, (x, y, channel) -> 40 * x + 20 * y + channel);
        pixels.rgba()[7] = 99;
        assertThat(read(encode(pixels, true))).usingRecursiveComparison().isEqualTo(pixels);
    }

    @Test
    void aLossyOneKeepsItsColourAndAlpha() throws IOException {
        Pixels pixels = brick(7, 5);
        pixels.rgba()[3] = 99;
        Pixels read = read(encode(pixels, false));
        assertThat(read.get(0, 0, 3)).isEqualTo(99);
        for (int channel = 0; channel < 3; channel++) {
            assertThat(read.get(6, 4, channel)).isCloseTo(BRICK[channel], within(3));
        }
    }

    @Test
    void itsProfileAndOrientationAreAppliedOnce() throws IOException {
        String turned = "MM\0*" + Profiles.ints(8) + "\0\1" + Profiles.ints(0x1120003, 1, 6 << 16, 0);
        Pixels read = read(chunk("VP8X", "\50\0\0\0" + "\3\0\0" + "\1\0\0")
                + chunk("ICCP", Profiles.DISPLAY_P3)
                + encode(brick(4, 2), true)
                + chunk("EXIF", turned));
        assertThat(read.width()).isEqualTo(2);
        assertThat(read.rgba()).startsWith(217, 69, 51, 255);
    }

    /** The canvas is 4x1, and the first frame is its right half. */
    @Test
    void anAnimationGivesItsFirstFrame() throws IOException {
        String place = "\1\0\0" + "\0\0\0" + "\1\0\0" + "\0\0\0" + "\50\0\0\0";
        Pixels read = read(chunk("VP8X", "\22\0\0\0" + "\3\0\0" + "\0\0\0")
                + chunk("ANIM", "\0".repeat(6))
                + chunk("ANMF", place + encode(brick(2, 1), true))
                + chunk("ANMF", place + encode(Pictures.paint(2, 1, (x, y, channel) -> 0), true)));
        assertThat(read.rgba()).containsExactly(0, 0, 0, 0, 0, 0, 0, 0, 201, 80, 61, 255, 201, 80, 61, 255);
    }

    @Test
    void aDamagedOneIsRefused() {
        assertThatThrownBy(() -> read(chunk("VP8L", "nothing that decodes")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("photo.bin is damaged");
    }

    private static Pixels brick(int width, int height) {
        return Pictures.paint(width, height, (x, y, channel) -> BRICK[channel]);
    }

    /** The chunks that libwebp writes. */
    private String encode(Pixels pixels, boolean lossless) throws IOException {
        OutputFiles.writePng(folder.resolve("in.png"), pixels);
        String line = "ffmpeg -y -i in.png -c:v libwebp -quality 95 -lossless " + (lossless ? 1 : 0) + " out.webp";
        assertThat(Program.command(line.split(" ")).in(folder).run().status()).isZero();
        return Files.readString(folder.resolve("out.webp"), ISO_8859_1).substring(RIFF_HEADER_BYTES);
    }

    private Pixels read(String chunks) throws IOException {
        return ImageFiles.read(
                Files.writeString(folder.resolve("photo.bin"), chunk("RIFF", "WEBP" + chunks), ISO_8859_1), 100);
    }

    private static String chunk(String name, String content) {
        return name
                + Profiles.ints(Integer.reverseBytes(content.length()))
                + content
                + "\0".repeat(content.length() % 2);
    }
}
