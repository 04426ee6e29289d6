package dev.ripplewing.media;

import static org.assertj.core.api.Assertions.*;

import dev.ripplewing.scene.BadInputException;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageWriteParam;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The JPEGs that print shops, web optimisers, webcams and scientific cameras write. */
class RareImagesTest {
    private static final int PROGRESSIVE = 0xC2;
    private static final int BASELINE = 0xC0;
    private static final int HUFFMAN_TABLES = 0xC4;
    private static final int SCAN = 0xDA;

    @TempDir
    Path folder;

    @Test
    void aProgressiveOneIsRead() throws IOException {
        byte[] jpeg = Jpegs.encode(orange(), ImageWriteParam.MODE_DEFAULT);
        assertThat(find(jpeg, PROGRESSIVE)).isPositive();
        assertOrange(read(jpeg));
    }

    @Test
    void oneWithoutHuffmanTablesIsReadWithTheStandardOnes() throws IOException {
        BufferedImage noise = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
        noise.setRGB(0, 0, 64, 64, new Random(1).ints(64 * 64).toArray(), 0, 64);
        byte[] whole = Jpegs.encode(new IIOImage(noise, null, null), ImageWriteParam.MODE_DISABLED);
        String text = new String(whole, StandardCharsets.ISO_8859_1);
        String bare = text.substring(0, find(whole, HUFFMAN_TABLES)) + text.substring(find(whole, SCAN));
        assertThat(read(bare.getBytes(StandardCharsets.ISO_8859_1)).rgba())
                .isEqualTo(read(whole).rgba());
    }

    /** Adobe's files hold 255 minus each ink, and say so in a segment of their own. */
    @Test
    void aCmykOneIsRead() throws IOException {
        WritableRaster inks = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 8, 8, 4, null);
        for (int i = 0; i < 64; i++) {
            inks.setPixel(i % 8, i / 8, new int[] {255, 128, 0, 200});
        }
        byte[] plain = Jpegs.encode(new IIOImage(inks, null, null), ImageWriteParam.MODE_DISABLED);
        assertOrange(read(Jpegs.withSegment(plain, 0xFFEE, "Adobe\0d\0\0\0\0\0")));
    }

    /** Changes the frame header: its marker to that of arithmetic coding, or its precision to 12 bits. */
    @ParameterizedTest
    @CsvSource({"1, 0xC9", "4, 12"})
    void thoseThatCannotBeDecodedAreRefused(int offset, int value) throws IOException {
        byte[] jpeg = Jpegs.encode(orange(), ImageWriteParam.MODE_DISABLED);
        jpeg[find(jpeg, BASELINE) + offset] = (byte) value;
        assertThatThrownBy(() -> read(jpeg))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Save it again as PNG or JPEG");
    }

    private static IIOImage orange() {
        BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 64; i++) {
            image.setRGB(i % 8, i / 8, 200 << 16 | 100 << 8);
        }
        return new IIOImage(image, null, null);
    }

    private static void assertOrange(Pixels pixels) {
        for (int channel = 0; channel < 3; channel++) {
            assertThat(pixels.get(4, 4, channel)).isCloseTo(200 - 100 * channel, within(3));
        }
    }

    private static int find(byte[] jpeg, int marker) {
        return new String(jpeg, StandardCharsets.ISO_8859_1).indexOf("\u00FF" + (char) marker);
    }

    private Pixels read(byte[] jpeg) throws IOException {
        return ImageFiles.read(Files.write(folder.resolve("photo.jpg"), jpeg), 100);
    }
}
