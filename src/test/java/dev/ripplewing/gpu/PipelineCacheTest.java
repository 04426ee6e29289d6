package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PipelineCacheTest {
    private static final byte[] DATA = {3, 1, 4, 1, 5, 9, 2, 6, 0, 0};

    @TempDir
    Path folder;

    @Test
    void onlyWhatTheSameDriverWroteComesBack() throws IOException {
        Path path = folder.resolve("new/cache.bin");
        CacheFile file = new CacheFile(path, "driver 1");
        assertThat(file.read()).isEmpty();
        assertThat(file.write(DATA)).isTrue();
        assertThat(file.read()).isEqualTo(DATA);
        assertThat(new CacheFile(path, "driver 2").read()).isEmpty();

        byte[] whole = Files.readAllBytes(path);
        for (int i = 0; i < whole.length; i++) {
            Files.write(path, Arrays.copyOf(whole, i));
            assertThat(file.read()).as("cut to %d bytes", i).isEmpty();
            byte[] damaged = whole.clone();
            damaged[i] ^= 16;
            Files.write(path, damaged);
            assertThat(file.read()).as("byte %d damaged", i).isEmpty();
        }
    }

    @Test
    void aPlaceThatCannotBeWrittenIsPassedOver() throws IOException {
        Path plain = Files.writeString(folder.resolve("plain"), "precious");
        Path taken = Files.createDirectories(folder.resolve("taken/inner")).getParent();
        for (Path path : new Path[] {plain.resolve("cache.bin"), taken}) {
            assertThat(new CacheFile(path, "driver").write(DATA)).isFalse();
            assertThat(new CacheFile(path, "driver").read()).isEmpty();
        }
        assertThat(plain).hasContent("precious");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("plain", "taken");
    }

    @Test
    @GpuTest
    void aDeviceSavesItsCacheTakesItBackAndReplacesABadOne() throws IOException {
        System.setProperty(PipelineCache.FOLDER_PROPERTY, folder.toString());
        try {
            Rig.gpu().close();
            Path file = folder.resolve(folder.toFile().list()[0]);
            Files.writeString(file, "not a cache");
            Rig.gpu().close();
            // Vulkan's own header follows ours: its length, and version one.
            ByteBuffer saved = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
            assertThat(new int[] {saved.getInt(8), saved.getInt(12)}).containsExactly(32, 1);

            Files.setLastModifiedTime(file, FileTime.fromMillis(0));
            Rig.gpu().close();
            assertThat(Files.getLastModifiedTime(file).toMillis())
                    .as("nothing new to save")
                    .isZero();
            assertThat(folder.toFile().list()).hasSize(1);
        } finally {
            System.clearProperty(PipelineCache.FOLDER_PROPERTY);
        }
    }
}
