package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** After an exception while recording, the GPU holds what was recorded, and validation has nothing to report. */
@GpuTest
class InterruptedRecordingTest {
    private static final Image.Spec TEXEL = Image.Spec.of(Format.RGBA8, 1, 1);

    private final RuntimeException failure = new IllegalArgumentException("halfway");
    private final Gpu gpu = Rig.gpu();
    private final Image image = new Image(gpu.owner(), gpu.device(), TEXEL);

    @AfterEach
    void close() {
        gpu.close();
    }

    @Test
    void runKeepsWhatWasRecordedBeforeAFailureInsideAPass() {
        assertThatThrownBy(() -> gpu.run(cmd -> {
                    fill(cmd, image, 7);
                    cmd.pass("failing", () -> new Target(image).render(cmd, Target.Start.KEEP, () -> {
                        throw failure;
                    }));
                }))
                .isSameAs(failure);
        assertThat(read(image)).isEqualTo(7);
    }

    @Test
    void fetchWaitsBeforeItDestroysItsScratchObjects() {
        assertThatThrownBy(() -> gpu.fetch((scratch, cmd) -> {
                    Image temporary = new Image(scratch, cmd.device(), TEXEL);
                    fill(cmd, temporary, 8);
                    cmd.copy(temporary, image);
                    throw failure;
                }))
                .isSameAs(failure);
        assertThat(read(image)).isEqualTo(8);
    }

    @Test
    void aFrameThatWasNeverSubmittedRunsBeforeTheNext() {
        fill(gpu.frames().begin(), image, 9);
        assertThat(read(image)).isEqualTo(9);
    }

    @Test
    void aCachedValueThatFailedHalfwayIsBuiltAgainAndItsPartsAreFreed() {
        Cached<Image> cached = new Cached<>(gpu.owner());
        long before = gpu.device().allocatedBytes();
        assertThatThrownBy(() -> gpu.run(cmd -> cached.get(cmd, "key", owner -> {
                    fill(cmd, new Image(owner, cmd.device(), TEXEL), 1);
                    throw failure;
                })))
                .isSameAs(failure);
        gpu.run(cmd -> fill(cmd, cached.get(cmd, "key", owner -> image), 10));
        assertThat(read(image)).isEqualTo(10);
        assertThat(gpu.device().allocatedBytes()).isEqualTo(before);
    }

    @Test
    void oneRunInsideAnotherIsRefused() {
        assertThatThrownBy(() -> gpu.run(outer -> gpu.run(inner -> fill(inner, image, 11))))
                .hasMessageContaining("inside another");
        assertThat(read(image)).isEqualTo(11);
    }

    @Test
    void aBarrierTakesAnyNumberOfImages() {
        var images = IntStream.range(0, 40)
                .mapToObj(i -> new Image(gpu.owner(), gpu.device(), TEXEL))
                .toList();
        gpu.run(cmd -> {
            images.forEach(it -> fill(cmd, it, 12));
            cmd.barrier(images.stream().map(it -> it.as(Use.COPY_FROM)).toArray(Tracked.Next[]::new));
        });
        assertThat(images).allMatch(it -> read(it) == 12);
    }

    private static void fill(Commands cmd, Image target, int value) {
        Transfers.upload(cmd, target, bytes -> bytes.putInt(value));
    }

    private int read(Image source) {
        return gpu.fetch((owner, cmd) -> {
            Buffer copy = Transfers.download(owner, cmd, source);
            return () -> copy.read().getInt();
        });
    }
}
