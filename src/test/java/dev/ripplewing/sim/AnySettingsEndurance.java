package dev.ripplewing.sim;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@GpuTest
class AnySettingsEndurance {
    @ParameterizedTest
    @ValueSource(ints = {100, 150, 200, 250})
    void twoHundredMoreScenes(int firstSeed, @TempDir Path folder) throws IOException {
        try (Gpu gpu = Rig.gpu()) {
            new AnySettings(gpu, folder).assertRefusedOrFinite(firstSeed, 50);
        }
    }
}
