package dev.ripplewing.ripple;

import static dev.ripplewing.testing.Devices.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.DeviceFacts.Subgroups;
import dev.ripplewing.scene.Size;
import java.util.List;
import org.junit.jupiter.api.Test;

class KernelShapeTest {
    @Test
    void aDeviceWithoutShufflesOrWithTinySubgroupsGetsThePlainKernel() {
        for (Subgroups subgroups : List.of(new Subgroups(32, false, true), new Subgroups(1, true, true))) {
            DeviceFacts device = of("odd", DeviceFacts.Kind.INTEGRATED, subgroups);
            assertThat(KernelShape.choose(device, new Size(1024, 1024))).isEmpty();
        }
    }

    @Test
    void stepsAreFusedOnlyWhereTheSubgroupSizeCanBeDemanded() {
        Size grid = new Size(1024, 1024);
        assertThat(KernelShape.choose(APPLE, grid).orElseThrow().fusedSteps()).isEqualTo(1);
        assertThat(KernelShape.choose(NVIDIA, grid).orElseThrow().fusedSteps()).isEqualTo(16);
    }

    @Test
    void intelFusesNoMoreStepsThanItsRegistersHold() {
        assertThat(KernelShape.choose(INTEL, new Size(1024, 1024)).orElseThrow().fusedSteps())
                .isEqualTo(4);
    }

    @Test
    void everyVendorGetsAShapeWithinVulkansLeastLimits() {
        for (DeviceFacts device : List.of(NVIDIA, AMD, INTEL, APPLE, LAVAPIPE)) {
            for (Size grid : List.of(new Size(1, 1), new Size(1, 16384), new Size(250, 130), new Size(16384, 16384))) {
                KernelShape shape = KernelShape.choose(device, grid).orElseThrow();
                assertThat(shape.lanes()).isEqualTo(device.subgroups().size());
                assertThat(shape.singleGroup().area()).isBetween(1L, 128L);
                for (int steps = 1; steps <= shape.fusedSteps(); steps++) {
                    assertThat(shape.tiling(grid, steps).count()).isBetween(1, 65535);
                }
            }
        }
    }
}
