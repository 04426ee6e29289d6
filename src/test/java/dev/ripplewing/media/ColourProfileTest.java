package dev.ripplewing.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.testing.Pictures;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterInputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageWriteParam;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ColourProfileTest {
    private static final int[] BRICK = {201, 80, 61};
    private static final Pixels FLAT = Pictures.paint(8, 8, (x, y, channel) -> BRICK[channel]);

    @TempDir
    Path folder;

    @Test
    void aPngIsConvertedFromDisplayP3() throws IOException {
        assertThat(readPng(FLAT, Profiles.DISPLAY_P3).rgba()).startsWith(217, 69, 51, 255);
    }

    @Test
    void aJpegsProfileMaySpanSegments() throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        image.getRaster().setPixel(0, 0, BRICK);
        byte[] jpeg = Jpegs.encode(new IIOImage(image, null, null), ImageWriteParam.MODE_DISABLED);
        jpeg = Jpegs.withSegment(jpeg, 0xFFE2, "ICC_PROFILE\0\2\2" + Profiles.DISPLAY_P3.substring(200));
        jpeg = Jpegs.withSegment(jpeg, 0xFFE2, "ICC_PROFILE\0\1\2" + Profiles.DISPLAY_P3.substring(0, 200));
        Pixels read = ImageFiles.read(Files.write(folder.resolve("photo.jpg"), jpeg), 8);
        assertThat(new double[] {read.get(0, 0, 0), read.get(0, 0, 1), read.get(0, 0, 2)})
                .containsExactly(new double[] {217, 69, 51}, within(3.0));
    }

    @Test
    void anSrgbProfileChangesNoPixel() throws IOException {
        Pixels many = Pictures.paint(256, 256, (x, y, channel) -> channel == 0 ? x : channel == 1 ? y : x ^ y);
        String srgb = new String(ICC_Profile.getInstance(ColorSpace.CS_sRGB).getData(), ISO_8859_1);
        assertThat(readPng(many, srgb).rgba()).isEqualTo(many.rgba());
    }

    /** Each curve, and the light that it gives to level 102, which is 0.4. */
    static Stream<Arguments> curves() {
        return Stream.of(
                Arguments.of(Profiles.sampled(), 0.4),
                Arguments.of(Profiles.sampled(3 << 8), 0.064),
                Arguments.of(Profiles.sampled(0, 0x6666, 0xFFFF), 0.32),
                Arguments.of(Profiles.parametric(0, 1.5), 0.253),
                Arguments.of(Profiles.parametric(1, 2, 2, -0.5), 0.09),
                Arguments.of(Profiles.parametric(2, 2, 2, -0.5, 0.2), 0.29),
                Arguments.of(Profiles.parametric(3, 2, 1, 0, 0.5, 0.5), 0.2),
                Arguments.of(Profiles.parametric(4, 2, 1, 0, 0.5, 0.3, 0.1, 0), 0.26),
                Arguments.of(Profiles.parametric(4, 2, 1, 0, 0.5, 0.5, 0, 0.1), 0.3));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("curves")
    void everyKindOfCurveIsApplied(String curve, double light) throws IOException {
        Pixels grey = readPng(Pictures.paint(1, 1, (x, y, channel) -> 102), Profiles.of("GRAY", Map.of("kTRC", curve)));
        assertThat((double) grey.get(0, 0, 1)).isCloseTo(255 * (1.055 * Math.pow(light, 1 / 2.4) - 0.055), within(0.6));
    }

    @Test
    void aProfileThatCannotBeAppliedGetsANotice() throws IOException {
        List<String> notices = new ArrayList<>();
        Logger library = Logger.getLogger("ripplewing");
        library.setFilter(notice -> !notices.add(notice.getMessage()));
        try {
            for (String profile : List.of(
                    Profiles.of("CMYK", Map.of("A2B0", "mft2" + Profiles.ints(0, 0))),
                    Profiles.of("GRAY", Map.of("kTRC", Profiles.parametric(3, 2.4))),
                    Profiles.DISPLAY_P3.substring(0, 200))) {
                assertThat(readPng(FLAT, profile).rgba()).isEqualTo(FLAT.rgba());
            }
        } finally {
            library.setFilter(null);
        }
        assertThat(notices).hasSize(3).allMatch(notice -> notice.matches(".*photo.png.*not applied.*"));
    }

    private Pixels readPng(Pixels pixels, String profile) throws IOException {
        Path file = folder.resolve("photo.png");
        OutputFiles.writePng(file, pixels);
        byte[] zipped = new DeflaterInputStream(new ByteArrayInputStream(profile.getBytes(ISO_8859_1))).readAllBytes();
        String chunk = "iCCPname\0\0" + new String(zipped, ISO_8859_1);
        CRC32 sum = new CRC32();
        sum.update(chunk.getBytes(ISO_8859_1));
        int afterHeader = 33;
        StringBuilder png = new StringBuilder(Files.readString(file, ISO_8859_1))
                .insert(afterHeader, Profiles.ints(chunk.length() - 4) + chunk + Profiles.ints((int) sum.getValue()));
        return ImageFiles.read(Files.writeString(file, png, ISO_8859_1), 256);
    }
}
