package dev.ripplewing.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.testing.Program;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeightFileTest {
    private static final int UINT = 0;
    private static final int HALF = 1;
    private static final int FLOAT = 2;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "<f2, 00C1, -2.5", "<f2, 0100, 0x1p-24", ">f4, C0200000, -2.5", "<f8, 00000000000004C0, -2.5",
        "|i1, FE, -2", ">i2, FFFE, -2", "<i4, FEFFFFFF, -2", "<i8, FEFFFFFFFFFFFFFF, -2",
        "|u1, FE, 254", "<u2, FEFF, 65534", ">u4, 80000000, 0x1p31", ">u8, 8000000000000000, 0x1p63"
    })
    void everyRealTypeOfNumPyIsRead(String type, String hex, float value) throws IOException {
        HeightFile map = read(npy(1, "'" + type + "'", "False", "(1, 1)", hex));
        assertThat(map.values().metres()).containsExactly(value);
        assertThat(map.normalized()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1, False, 010203040506", "2, True, 010402050306", "3, True, 010402050306"})
    void rowsAreRowsInEitherOrderAndEveryVersion(int version, String fortran, String hex) throws IOException {
        Heights map = read(npy(version, "'|u1'", fortran, "(2, 3)", hex)).values();
        assertThat(map.width()).isEqualTo(3);
        assertThat(map.metres()).containsExactly(1, 2, 3, 4, 5, 6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            '<f4'          ; (4,)          ; 00               ; shape is (4,)
            '<f4'          ; (2, 2, 3)     ; 00               ; shape is (2, 2, 3)
            '<f4'          ; ()            ; 00               ; two dimensions
            '<f4'          ; (0, 3)        ; 00               ; is empty
            '<f4'          ; (9999, 99999) ; 00               ; the limit is
            '<f4'          ; (2, 2)        ; 00000000         ; cut short
            '>f4'          ; (2, 1)        ; 000000007FC00000 ; row 1, column 0 is NaN
            '<c8'          ; (1, 1)        ; 00               ; dtype is '<c8'
            '|O'           ; (1, 1)        ; 00               ; astype('float32')
            [('a', '<f4')] ; (1, 1)        ; 00               ; structured
            """)
    void aWrongArrayIsNamed(String type, String shape, String hex, String message) {
        assertRefused(npy(1, type, "False", shape, hex), message);
    }

    @Test
    void otherFilesAreNamed() throws IOException {
        assertRefused(new byte[0], "not an NPY, OpenEXR or PNG");
        assertRefused("PK\3\4".getBytes(ISO_8859_1), "numpy.savez");
        assertRefused(Arrays.copyOf(npy(2, "'<f4'", "False", "(1, 1)", ""), 30), "cut short");
        BufferedImage red = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        red.setRGB(0, 0, 0xFF0000);
        assertRefused(png(red), "in colour");
        assertRefused(Arrays.copyOf(png(red), 45), "damaged");
        byte[] exr = exr(false, FLOAT, "Y", "0000803F".repeat(3));
        assertRefused(Arrays.copyOf(exr, exr.length - 4), "damaged");
        assertRefused(Arrays.copyOf(exr, 30), "damaged");
        assertRefused(exr(false, HALF, "GR", "003C".repeat(3) + "0040".repeat(3)), "channels G, R differ");
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_USHORT_GRAY})
    void aGreyPngKeepsEveryLevel(int type) throws IOException {
        int white = type == BufferedImage.TYPE_BYTE_GRAY ? 255 : 65535;
        BufferedImage grey = new BufferedImage(2, 2, type);
        grey.getRaster().setPixels(0, 0, 2, 2, new int[] {0, 1, white - 1, white});
        HeightFile map = read(png(grey));
        assertThat(map.values().metres()).containsExactly(0, 1f / white, (white - 1f) / white, 1);
        assertThat(map.normalized()).isTrue();
    }

    @Test
    void greySavedAsRgbaIsReadAndTransparentIsZero() throws IOException {
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 2, 1, new int[] {0xFF333333, 0x00FF00FF}, 0, 2);
        assertThat(read(png(image)).values().metres()).containsExactly(0.2f, 0);
    }

    @Test
    void whatIsWrittenReadsBack() {
        Heights heights = new Heights(3, 2, new float[] {1e-9f, -2, 0, 0.1f, 5, 6});
        OutputFiles.writeNpy(folder.resolve("h.npy"), heights);
        ExrFiles.write(folder.resolve("h.exr"), heights);
        assertThat(Stream.of("h.npy", "h.exr").map(name -> HeightFile.read(folder.resolve(name))))
                .allSatisfy(
                        map -> assertThat(map).usingRecursiveComparison().isEqualTo(new HeightFile(heights, false)));
    }

    @Test
    void anExrMayBeHalfOrWholeOrTiledWithAlphaAndEmptyChannels() throws IOException {
        assertThat(Stream.of(
                        exr(false, HALF, "AGR", "003C".repeat(3) + "0000".repeat(3) + "003C00400042"),
                        exr(false, UINT, "Z", "010000000200000003000000"),
                        exr(true, HALF, "Y", "003C00400042")))
                .allSatisfy(exr -> assertThat(read(exr).values().metres()).containsExactly(1, 2, 3));
    }

    @Test
    void withoutTheOptionalLibraryAnExrSaysWhatToAdd() {
        ExrFiles.write(folder.resolve("h.exr"), new Heights(1, 1, new float[1]));
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.contains("tinyexr"))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Program.Outcome outcome = Program.command(java, "-cp", classPath, Read.class.getName(), folder + "/h.exr")
                .run();
        assertThat(outcome.err()).contains("BadInputException", "needs org.lwjgl:lwjgl-tinyexr");
    }

    static final class Read {
        private Read() {}

        public static void main(String[] args) {
            System.out.println(HeightFile.read(Path.of(args[0])).normalized());
        }
    }

    private HeightFile read(byte[] bytes) throws IOException {
        return HeightFile.read(Files.write(folder.resolve("bed.bin"), bytes));
    }

    private void assertRefused(byte[] bytes, String message) {
        assertThatThrownBy(() -> read(bytes))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("bed.bin", message);
    }

    private byte[] png(BufferedImage image) throws IOException {
        ImageIO.write(image, "png", folder.resolve("sample.png").toFile());
        return Files.readAllBytes(folder.resolve("sample.png"));
    }

    private static byte[] npy(int version, String type, String fortran, String shape, String hex) {
        String header = "{'descr': " + type + ", 'fortran_order': " + fortran + ", 'shape': " + shape + ", }  \n";
        String length = (char) header.length() + (version == 1 ? "\0" : "\0\0\0");
        String data = new String(HexFormat.of().parseHex(hex), ISO_8859_1);
        return ("\u0093NUMPY" + (char) version + "\0" + length + header + data).getBytes(ISO_8859_1);
    }

    /** One uncompressed row of three pixels, with a channel for each letter. Tiled, it has one channel and two tiles. */
    private static byte[] exr(boolean tiled, int type, String channels, String hex) {
        String list = channels.replaceAll("[A-Z]", "$0\0" + ints(type, 0, 1, 1)) + "\0";
        int one = Float.floatToIntBits(1);
        String header = "v/1\1" + ints(tiled ? 0x202 : 2)
                + attribute("channels", "chlist", list)
                + attribute("compression", "compression", "\0")
                + attribute("dataWindow", "box2i", ints(0, 0, 2, 0))
                + attribute("displayWindow", "box2i", ints(0, 0, 2, 0))
                + attribute("lineOrder", "lineOrder", "\0")
                + attribute("pixelAspectRatio", "float", ints(one))
                + attribute("screenWindowCenter", "v2f", ints(0, 0))
                + attribute("screenWindowWidth", "float", ints(one))
                + (tiled ? attribute("tiles", "tiledesc", ints(2, 1) + "\0") : "")
                + "\0";
        String data = new String(HexFormat.of().parseHex(hex), ISO_8859_1);
        if (!tiled) {
            return (header + ints(header.length() + 8, 0, 0, data.length()) + data).getBytes(ISO_8859_1);
        }
        int pixel = data.length() / 3;
        String left = ints(0, 0, 0, 0, 2 * pixel) + data.substring(0, 2 * pixel);
        String right = ints(1, 0, 0, 0, pixel) + data.substring(2 * pixel);
        int first = header.length() + 16;
        return (header + ints(first, 0, first + left.length(), 0) + left + right).getBytes(ISO_8859_1);
    }

    private static String attribute(String name, String type, String value) {
        return name + "\0" + type + "\0" + ints(value.length()) + value;
    }

    private static String ints(int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(values);
        return new String(bytes.array(), ISO_8859_1);
    }
}
