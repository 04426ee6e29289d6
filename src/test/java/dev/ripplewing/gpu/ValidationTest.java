package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A clean run proves something only if a mistake would have been seen. */
@GpuTest
class ValidationTest {
    @Test
    void aDroppedBarrierBetweenDispatchesIsReported() {
        assertThat(halveTwice(false)).isNotEmpty().allMatch(message -> message.matches("(?s).*READ.AFTER.WRITE.*"));
    }

    @Test
    void theSameWorkWithItsBarrierIsClean() {
        assertThat(halveTwice(true)).isEmpty();
    }

    @Test
    void aLeakFailsTheRun() {
        Gpu gpu = Rig.gpu();
        var unused = new ComputePipeline(new Owner(), gpu.device(), "gpu/halve.comp");
        assertThatThrownBy(gpu::close).isInstanceOf(GpuException.class).hasMessageContaining("not been destroyed");
    }

    /** The second dispatch reads the level that the first one wrote. */
    private static List<String> halveTwice(boolean withBarrier) {
        try (Gpu gpu = Rig.gpu()) {
            Image image = new Image(
                    gpu.owner(),
                    gpu.device(),
                    Image.Spec.of(Format.RGBA16F, 16, 16).withLevels(3));
            ComputePipeline downsample = gpu.device().downsample();
            gpu.run(cmd -> {
                Transfers.clear(cmd, image);
                cmd.barrier(image.as(Use.COMPUTE_UPDATE));
                downsample.bind(cmd, image.level(0), image.level(1)).dispatch(cmd, 8, 8);
                if (withBarrier) {
                    cmd.barrier(image.as(Use.COMPUTE_UPDATE));
                }
                downsample.bind(cmd, image.level(1), image.level(2)).dispatch(cmd, 4, 4);
            });
            return gpu.drainValidation();
        }
    }
}
