package dev.ripplewing.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.Headless;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.sim.World;
import dev.ripplewing.testing.Figures;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.view.Snapshot;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@GpuTest
class GardenBackdropTest {
    private static final Scene SHOWCASE = Rig.with(Scene.preset("showcase"), "water.grid=[64,64]", "view.quality=low");

    /** Nothing moves between these frames, so the running average must settle on the mean of the jitters. */
    @Test
    void framesThatBuildOnEachOtherSettleOnTheStillAndLeaveNoTraceInIt() {
        Scene scene = Rig.with(SHOWCASE, "view.quality=medium");
        Size size = new Size(160, 90);
        try (Gpu gpu = Rig.gpu()) {
            World world = new World(gpu.owner(), scene);
            Renderer renderer = new Renderer(gpu.owner());
            Pixels first = Snapshot.of(gpu, cmd -> renderer.drawNext(cmd, world, size));
            for (int frame = 0; frame < 7; frame++) {
                gpu.run(cmd -> renderer.drawNext(cmd, world, size));
            }
            Pixels settled = Snapshot.of(gpu, cmd -> renderer.drawNext(cmd, world, size));
            Pixels still = Snapshot.of(gpu, cmd -> renderer.draw(cmd, world, size));
            Figures.assertUnder(
                    "a settled frame's error over a first frame's", error(settled, still) / error(first, still), 0.4);
            assertThat(Snapshot.of(gpu, cmd -> renderer.draw(cmd, world, size)).rgba())
                    .isEqualTo(still.rgba());
        }
    }

    @Test
    void stonesFarLargerThanThePondLeaveItsWaterFinite() {
        float[] metres = Rig.heights(SHOWCASE.with("garden.scale=900"), 0.1).metres();
        assertThat(IntStream.range(0, metres.length)).isNotEmpty().allMatch(i -> Float.isFinite(metres[i]));
    }

    private static double error(Pixels picture, Pixels wanted) {
        byte[] seen = picture.rgba();
        byte[] right = wanted.rgba();
        return IntStream.range(0, seen.length)
                .map(i -> Math.abs(Byte.toUnsignedInt(seen[i]) - Byte.toUnsignedInt(right[i])))
                .sum();
    }

    @Test
    void aFrameDoesNotDependOnThoseDrawnBeforeIt() {
        Pixels direct = Rig.picture(SHOWCASE, 1.9, 160, 90);
        try (Headless renderer = Rig.open(SHOWCASE)) {
            Pixels early = renderer.advanceTo(0.31).picture(96, 96);
            assertThat(renderer.advanceTo(1.9).picture(160, 90).rgba()).isEqualTo(direct.rgba());
            assertThat(renderer.picture(96, 96).rgba()).isNotEqualTo(early.rgba());
        }
    }
}
