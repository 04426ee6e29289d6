package dev.ripplewing.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Program;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFilesTest {
    @TempDir
    Path folder;

    @Test
    void anotherDecoderReadsThePng() throws IOException {
        OutputFiles.writePng(
                folder.resolve("p.png"), Pictures.paint(3, 2, (x, y, channel) -> 0x40 * x + 0x10 * y + channel));
        BufferedImage image = ImageIO.read(folder.resolve("p.png").toFile());
        assertThat(image.getRGB(0, 0, 3, 2, null, 0, 3))
                .containsExactly(0xFF000102, 0xFF404142, 0xFF808182, 0xFF101112, 0xFF505152, 0xFF909192);
    }

    @Test
    void heightsAreInNumPysFormat() throws IOException {
        OutputFiles.writeNpy(folder.resolve("h.npy"), new Heights(3, 2, new float[] {1, 0, 0, 0, 0, -2}));
        assertThat(Files.readString(folder.resolve("h.npy"), ISO_8859_1))
                .hasSize(128 + 6 * 4)
                .startsWith("\u0093NUMPY\1\0v\0{'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }")
                .endsWith(" \n\0\0\u0080?" + "\0".repeat(19) + "\u00C0");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void replacingAFileKeepsItsLinksAndPermissions() throws IOException {
        Path real = Files.writeString(folder.resolve("real.txt"), "a longer old text");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), real);
        OutputFiles.writeText(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-------");
        assertThat(folder.toFile().list()).hasSize(2);
    }

    /** A folder in the old file's place makes the rename fail, as a viewer on Windows does. */
    @Test
    void aFinishedFileThatCannotReplaceTheOldOneIsKeptBesideIt() throws IOException {
        try (PartialFile partial = new PartialFile(Files.createDirectory(folder.resolve("run.v1.json")))) {
            Files.writeString(partial.path(), "new");
            assertThatThrownBy(partial::replaceTarget).hasMessageEndingWith("run.v1-2.json");
        }
        assertThat(folder.resolve("run.v1-2.json")).hasContent("new");
    }

    /** A limit on the size of files stands in for a full disk. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aWriteThatFailsHalfwayLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("old.txt"), "precious");
        Program.Outcome outcome = Program.java(BigWrite.class.getName(), file.toString())
                .under("bash", "-c", "ulimit -f 100 && exec \"$@\"", "bash")
                .run();
        assertThat(outcome.err()).contains("could not write " + file);
        assertThat(file).hasContent("precious");
        assertThat(folder.toFile().list()).containsExactly("old.txt");
    }

    static final class BigWrite {
        private BigWrite() {}

        public static void main(String[] args) {
            OutputFiles.write(Path.of(args[0]), ByteBuffer.allocate(1 << 20));
        }
    }
}
