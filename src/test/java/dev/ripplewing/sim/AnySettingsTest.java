package dev.ripplewing.sim;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@GpuTest
class AnySettingsTest {
    @Test
    void theyAreRefusedOrGiveFiniteHeightsAndLight(@TempDir Path folder) throws IOException {
        try (Gpu gpu = Rig.gpu()) {
            new AnySettings(gpu, folder).assertRefusedOrFinite(0, 6);
        }
    }
}
