package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import org.junit.jupiter.api.Test;

/** Only a layer that knows dynamic rendering can pass this. So it is not named as a test, and tools/test asks for it. */
@GpuTest
class AttachmentHazardCheck {
    @Test
    void aDroppedBarrierAfterDrawingIsReported() {
        try (Gpu gpu = Rig.gpu()) {
            Image image = new Image(gpu.owner(), gpu.device(), Image.Spec.of(Format.RGBA8, 16, 16));
            gpu.run(cmd -> {
                new Target(image).render(cmd, Target.Start.CLEAR, () -> {});
                image.assume(Use.NONE); // the next barrier waits for nothing
                Transfers.clear(cmd, image);
            });
            assertThat(gpu.drainValidation()).anyMatch(message -> message.matches("(?s).*WRITE.AFTER.WRITE.*"));
        }
    }
}
