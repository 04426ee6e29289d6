package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripplewing.gpu.DeviceFacts.Limits;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkgroupLimitTest {
    @ParameterizedTest
    @CsvSource({"256, 2, true", "8, 64, true", "257, 1, false", "1, 65, false", "32, 17, false"})
    void eachAxisAndTheTotalAreLimited(int width, int height, boolean allowed) {
        assertThat(limits(512, 256, 64).allowsWorkgroup(width, height)).isEqualTo(allowed);
    }

    /** Every device makes the pipeline of gpu/halve.comp, whose workgroups are 16 by 8. */
    @Test
    @GpuTest
    void aPipelineWhoseWorkgroupIsTooTallIsRefusedByName() {
        try (Gpu gpu = Rig.gpu()) {
            DeviceFacts real = gpu.device().facts();
            var small = new DeviceFacts(
                    real.name(),
                    real.kind(),
                    real.vendor(),
                    real.driver(),
                    real.apiVersion(),
                    real.problems(),
                    real.queueFamily(),
                    limits(1024, 1024, 7),
                    real.subgroups(),
                    real.timestamps());
            assertThatThrownBy(() -> new Device(gpu.owner(), gpu.device().handle(), small, 0))
                    .isInstanceOf(GpuException.class)
                    .hasMessageContainingAll("gpu/halve.comp needs workgroups of 16x8", "1024x7");
        }
    }

    private static Limits limits(int invocations, int width, int height) {
        return new Limits(4096, invocations, width, height, 16384, 1L << 30, 1);
    }
}
