package dev.ripplewing.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.GpuException;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.render.Renderer;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.testing.Devices;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryEstimateTest {
    private static final Size HD = new Size(1920, 1080);

    /** The device has 4 GiB, and a field of 16384 squared takes one. */
    @Test
    void aRefusalSaysWhatIsNeededWhatThereIsAndWhatToLower() {
        Scene wide = Rig.scene("water.grid=[16384,16384]");
        assertThatCode(() -> MemoryEstimate.check(Devices.AMD, wide, HD)).doesNotThrowAnyException();
        assertThatThrownBy(() -> MemoryEstimate.check(
                        Devices.AMD, Rig.with(wide, "water.steps_per_tick=8", "water.edges=absorb")))
                .isInstanceOf(GpuException.class)
                .hasMessageContainingAll("at least 5120 MiB", "RX 580 has 4096 MiB", "Lower water.grid");
        assertThatThrownBy(() -> MemoryEstimate.check(Devices.AMD, Rig.scene(), new Size(16384, 16384)))
                .hasMessageContaining("Lower --size or view.quality");
        assertThatThrownBy(() -> MemoryEstimate.check(Devices.AMD, Rig.scene(), new Size(20000, 1)))
                .hasMessageContainingAll("--size is 20000x1", "allows 16384 a side");
    }

    /** The surface map, which stops growing at 2048 a side, is the largest of what the estimate leaves out here. */
    @GpuTest
    @ParameterizedTest
    @ValueSource(
            strings = {
                "water.grid=[16384,256] view.quality=low",
                "water.grid=[16384,256] water.steps_per_tick=2 water.edges=absorb",
                "water.grid=[4096,256] water.solver=physical"
            })
    void theEstimateIsJustBelowWhatIsAllocated(String settings) {
        Scene scene = Rig.scene(settings.split(" "));
        Size size = new Size(640, 480);
        try (Gpu gpu = Rig.gpu();
                Owner owner = new Owner()) {
            long before = gpu.device().allocatedBytes();
            World world = new World(owner, scene);
            Renderer renderer = new Renderer(owner);
            gpu.run(cmd -> {
                world.advance(cmd, 1.0 / 60, 1);
                renderer.draw(cmd, world, size);
            });
            long allocated = gpu.device().allocatedBytes() - before;
            assertThat(MemoryEstimate.of(scene, size).total()).isBetween(allocated * 4 / 5, allocated);
        }
    }
}
