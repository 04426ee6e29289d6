package dev.ripplewing.body;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.testing.Rig;
import org.junit.jupiter.api.Test;

class CrowdedPondEndurance {
    @Test
    void energyNeverGrowsInTenMinutes() {
        try (Gpu gpu = Rig.gpu()) {
            CrowdedPond.assertEnergyFalls(gpu, 30, 20);
        }
    }
}
