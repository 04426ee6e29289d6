package dev.ripplewing.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.*;

import dev.ripplewing.scene.BadInputException;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** ImageIO, which the product cannot use, writes the samples. */
class ImageFilesTest {
    @TempDir
    Path folder;

    /** The stored picture is six blocks of grey: 012 over 345. */
    @ParameterizedTest
    @CsvSource({
        "1, 012/345",
        "2, 210/543",
        "3, 543/210",
        "4, 345/012",
        "5, 03/14/25",
        "6, 30/41/52",
        "7, 52/41/30",
        "8, 25/14/03",
        "9, 012/345"
    })
    void aPhotoIsTurnedAsItsExifSays(short orientation, String upright) throws IOException {
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            ByteBuffer tiff = ByteBuffer.allocate(26).order(order);
            tiff.put((order == ByteOrder.BIG_ENDIAN ? "MM" : "II").getBytes(ISO_8859_1))
                    .putShort((short) 42)
                    .putInt(8);
            tiff.putShort((short) 1)
                    .putShort((short) 0x112)
                    .putShort((short) 3)
                    .putInt(1)
                    .putShort(orientation);
            assertThat(blocks(read(photo(tiff.array())))).isEqualTo(upright);
        }
    }

    @Test
    void damagedExifIsIgnored() throws IOException {
        assertThat(blocks(read(photo("MM\0*\0\0\0\b\0\7\1".getBytes(ISO_8859_1)))))
                .isEqualTo("012/345");
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_USHORT_GRAY})
    void middleGreyStaysMiddleGrey(int type) throws IOException {
        BufferedImage grey = new BufferedImage(1, 1, type);
        grey.getRaster().setSample(0, 0, 0, type == BufferedImage.TYPE_BYTE_GRAY ? 0x80 : 0x8080);
        assertThat(read(encode(grey, "png")).rgba()).containsExactly(128, 128, 128, 255);
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_BYTE_INDEXED, BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_INT_ARGB})
    void coloursKeepTheirChannels(int type) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, type);
        image.setRGB(0, 0, 0xFF3366CC);
        assertThat(read(encode(image, "png")).rgba()).containsExactly(0x33, 0x66, 0xCC, 255);
    }

    @Test
    void aBmpIsRead() throws IOException {
        assertThat(blocks(read(encode(greys(), "bmp")))).isEqualTo("012/345");
    }

    /** One pixel over another, stored from the bottom as blue, green and red: first plain, then as runs of one. */
    @ParameterizedTest
    @CsvSource({"02, 030201060504", "0A, 8003020180060504"})
    void aTgaIsRead(String type, String pixels) throws IOException {
        byte[] tga = HexFormat.of().parseHex("0000" + type + "00".repeat(9) + "010002001800" + pixels);
        assertThat(read(tga).rgba()).containsExactly(4, 5, 6, 255, 1, 2, 3, 255);
    }

    @Test
    void alphaIsKeptApartFromTheColour() throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 0x403366CC);
        assertThat(read(encode(image, "png")).rgba()).containsExactly(0x33, 0x66, 0xCC, 0x40);
    }

    @Test
    void aProgressiveJpegIsRead() throws IOException {
        byte[] jpeg = Jpegs.encode(new IIOImage(greys(), null, null), ImageWriteParam.MODE_DEFAULT);
        assertThat(new String(jpeg, ISO_8859_1))
                .as("the progressive frame's marker")
                .contains("\u00FF\u00C2");
        assertThat(blocks(read(jpeg))).isEqualTo("012/345");
    }

    /** Adobe's segment says that 255 is no ink. These inks are no cyan, 60% magenta, all yellow and 20% black. */
    @Test
    void inksBecomeTheLightThatTheyLeave() throws IOException {
        WritableRaster inks = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 1, 1, 4, null);
        inks.setPixel(0, 0, new int[] {255, 102, 0, 204});
        byte[] jpeg = Jpegs.encode(new IIOImage(inks, null, null), ImageWriteParam.MODE_DISABLED);
        Pixels colour = read(Jpegs.withSegment(jpeg, 0xFFEE, "Adobe\0d\0\0\0\0\0"));
        assertThat(new double[] {colour.get(0, 0, 0), colour.get(0, 0, 1), colour.get(0, 0, 2)})
                .containsExactly(new double[] {204, 81.6, 0}, within(2.0));
    }

    @Test
    void aJpegMayGoOnAfterItsEndButNotStopBeforeIt() throws IOException {
        byte[] jpeg = Jpegs.withSegment(encode(greys(), "jpeg"), 0xFFE2, "a thumbnail's end: \u00FF\u00D9");
        assertThat(blocks(read(Arrays.copyOf(jpeg, jpeg.length + 100)))).isEqualTo("012/345");
        assertRefused(Arrays.copyOf(jpeg, jpeg.length - 6), "cut short");
    }

    @Test
    void aPictureTooLongForTheDeviceIsScaledDownInLinearLight() throws IOException {
        BufferedImage stripes = new BufferedImage(20_000, 1, BufferedImage.TYPE_BYTE_BINARY);
        for (int x = 0; x < 20_000; x += 2) {
            stripes.setRGB(x, 0, 0xFFFFFFFF);
        }
        Pixels small = read(encode(stripes, "png"));
        assertThat(List.of(small.width(), small.height())).containsExactly(1000, 1);
        assertThat(small.get(500, 0, 0)).isCloseTo(188, within(2));
    }

    @Test
    void whatCannotBeReadIsNamed() throws IOException {
        byte[] png = encode(new BufferedImage(64, 64, BufferedImage.TYPE_BYTE_GRAY), "png");
        assertRefused(new byte[0], "not a PNG or JPEG");
        assertRefused("RIFF....WEBPVP8 ".getBytes(ISO_8859_1), "cut short");
        assertRefused("\0\0\0 ftypisom".getBytes(ISO_8859_1), "is a video");
        assertRefused("\0\0\0 ftypqt  ".getBytes(ISO_8859_1), "is a video");
        assertRefused("\u001AE\u00DF\u00A3".getBytes(ISO_8859_1), "is a video");
        assertRefused("GIF89a".getBytes(ISO_8859_1), "is a GIF");
        assertRefused("....ftypavif".getBytes(ISO_8859_1), "a HEIC or AVIF image");
        assertRefused("....ftypheic".getBytes(ISO_8859_1), "a HEIC or AVIF image");
        assertRefused(Arrays.copyOf(png, 50), "damaged");
        assertRefused(ByteBuffer.wrap(png).putInt(16, 30_000).putInt(20, 30_000).array(), "30000x30000, and the limit");
    }

    private void assertRefused(byte[] bytes, String message) {
        assertThatThrownBy(() -> read(bytes))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("my photo.bin", message);
    }

    private Pixels read(byte[] bytes) throws IOException {
        return ImageFiles.read(Files.write(folder.resolve("my photo.bin"), bytes), 1000);
    }

    private static byte[] photo(byte[] tiff) throws IOException {
        return Jpegs.withSegment(encode(greys(), "jpeg"), 0xFFE1, "Exif\0\0" + new String(tiff, ISO_8859_1));
    }

    private static BufferedImage greys() {
        BufferedImage image = new BufferedImage(24, 16, BufferedImage.TYPE_BYTE_GRAY);
        for (int i = 0; i < 24 * 16; i++) {
            image.getRaster().setSample(i % 24, i / 24, 0, 20 + 40 * (i % 24 / 8 + i / 24 / 8 * 3));
        }
        return image;
    }

    private static String blocks(Pixels pixels) {
        StringBuilder rows = new StringBuilder();
        for (int y = 4; y < pixels.height(); y += 8) {
            rows.append('/');
            for (int x = 4; x < pixels.width(); x += 8) {
                rows.append(pixels.get(x, y, 0) / 40);
            }
        }
        return rows.substring(1);
    }

    private static byte[] encode(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, bytes)).isTrue();
        return bytes.toByteArray();
    }
}
