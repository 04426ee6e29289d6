package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.sim.AnySettings;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import dev.ripplewing.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@GpuTest
class MinimumDeviceEndurance {
    @Test
    void everyPresetAndRandomScenesKeepToVulkansLeastLimits(@TempDir Path folder) {
        Program.Outcome outcome = Program.java(MinimumDeviceEndurance.class.getName(), folder.toString())
                .run();
        assertThat(outcome.status()).as(outcome.err()).isZero();
    }

    public static void main(String[] args) throws IOException {
        MinimumDevice least = MinimumDevice.install();
        try (Gpu gpu = Rig.gpu()) {
            AnySettings scenes = new AnySettings(gpu, Path.of(args[0]));
            for (String preset : Scene.PRESETS) {
                Scene scene = Rig.with(Scene.preset(preset), "water.grid=[1024,64]", "butterflies.count=300");
                assertThat(scenes.fault(scene, new Size(48, 27))).as(preset).isEmpty();
            }
            scenes.assertRefusedOrFinite(1000, 20);
        }
        assertThatThrownBy(() -> Rig.heights(Rig.scene("water.solver=physical", "water.grid=[2048,64]"), 0))
                .hasMessageContaining("Halve it");
        assertThatThrownBy(() -> Rig.heights(Rig.scene("water.grid=[4097,1]"), 0))
                .hasMessageContaining("allows 4096 a side");
        least.assertEnough();
    }
}
