package dev.ripplewing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_GENERAL;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Rig;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.vulkan.VkCommandBuffer;

/** The {@link Gpu} plays the host program: the effects get only its raw handles. */
@GpuTest
class RipplewingTest {
    private static final int SIDE = 64;
    private static final Vec2 CENTRE = new Vec2(0.5, 0.5);
    private static final Matrix4fc VIEW = new Matrix4f().lookAt(0, 2, 1, 0, 0, 0, 0, 1, 0);
    private static final Matrix4fc CLIP =
            new Matrix4f().perspective(1, 1, 0.1f, 10, true).scale(1, -1, 1);

    private final Gpu host = Rig.gpu();
    private final Ripplewing library = Ripplewing.open(host.device().handle(), DeviceFeatures.REQUIRED, 1);

    @AfterEach
    void close() {
        library.close();
        host.close();
    }

    @Test
    void measuredHeightsFollowTheDropsProfile() {
        RippleEffect pond =
                library.ripples(Rig.scene("water.grid=[128,128]", "water.solver=physical", "tick_rate=240"));
        pond.add(new Drop(0, CENTRE, 0.2, 0.01, Drop.Shape.GAUSSIAN));
        float[] metres = new float[2];
        frame(frame -> {
            pond.advanceTo(frame, 1 / 240.0); // one tick, in which so wide a heap barely moves
            pond.normals(frame);
            pond.measure(frame, List.of(CENTRE, new Vec2(0.7, 0.5)), metres);
        });
        frame(frame -> {});
        assertThat((double) metres[0] - metres[1]).isCloseTo(0.01 * (1 - 1 / Math.E), within(1e-4));
    }

    @Test
    void aShockwaveBendsTheHostsPictureOnlyWhileItLives() {
        Image color = image(Format.RGBA8);
        host.run(cmd -> Transfers.upload(
                cmd, color, bytes -> IntStream.range(0, SIDE * SIDE).forEach(i -> bytes.putInt(4 * (i % SIDE)))));
        byte[] ramp = read(color);
        ShockwaveEffect waves = library.shockwaves(Scene.defaults());
        waves.add(new Shockwave(0.5, CENTRE));
        for (double seconds : new double[] {0.25, 0.75}) {
            VulkanImage lent = lend(color);
            frame(frame -> {
                waves.advanceTo(frame, seconds);
                waves.draw(frame, lent);
            });
            assertThat(Arrays.equals(read(color), ramp)).isEqualTo(seconds < 0.5);
        }
    }

    @Test
    void butterfliesAreDrawnAndTestedAgainstTheHostsDepth() {
        Image color = image(Format.RGBA8);
        Image depth = image(Format.DEPTH);
        ButterflyEffect flock = library.butterflies(Rig.scene("butterflies.count=100", "butterflies.wingspan=0.2"));
        byte[] black = new byte[4 * SIDE * SIDE];
        for (boolean wall : new boolean[] {true, false}) {
            host.run(cmd -> {
                new Target(color, depth).render(cmd, Target.Start.CLEAR, () -> {});
                Transfers.clear(cmd, color);
            });
            // Read as reversed, a depth image that is cleared to 1 is a wall at the near plane.
            VulkanImage lentColor = lend(color);
            VulkanImage lentDepth = wall ? lend(depth).withReversedDepth() : lend(depth);
            frame(frame -> {
                flock.advanceTo(frame, 1);
                flock.draw(frame, lentColor, lentDepth, VIEW, CLIP);
            });
            assertThat(Arrays.equals(read(color), black)).isEqualTo(wall);
        }
    }

    @Test
    void effectsFollowTheirScenesTimedChanges() {
        Change wider = new Change(0.1, Rig.scene("water.grid=[48,32]"), false);
        RippleEffect pond = library.ripples(Rig.scene("water.grid=[32,32]").plus(wider));
        frame(frame -> {
            pond.advanceTo(frame, 0.05);
            assertThat(pond.heights(frame).width()).isEqualTo(32);
            pond.advanceTo(frame, 0.15);
            assertThat(pond.heights(frame).width()).isEqualTo(48);
        });
    }

    @Test
    void thePondFeelsEveryTouchAtAnyFrameRate() {
        float[] atSixty = heightsUnderAFlock(60);
        assertThat(atSixty).isNotEqualTo(new float[atSixty.length]);
        assertThat(heightsUnderAFlock(30)).isEqualTo(atSixty);
        assertThat(heightsUnderAFlock(2)).isEqualTo(atSixty);
    }

    private float[] heightsUnderAFlock(int framesPerSecond) {
        Scene scene = Rig.scene(
                "water.grid=[32,32]",
                "water.size=[0.2,0.2]",
                "butterflies.mesh=detailed",
                "butterflies.ceiling=0.03",
                "butterflies.touch_water=true");
        List<Vec2> points = IntStream.range(0, 9)
                .mapToObj(i -> new Vec2(0.1 + 0.1 * i, 0.5))
                .toList();
        float[] metres = new float[points.size()];
        try (RippleEffect pond = library.ripples(scene);
                ButterflyEffect flock = library.butterflies(scene)) {
            pond.feel(flock);
            frame(frame -> {
                for (int i = 1; i <= 3 * framesPerSecond; i++) {
                    flock.advanceTo(frame, (double) i / framesPerSecond);
                    pond.advanceTo(frame, (double) i / framesPerSecond);
                }
                pond.measure(frame, points, metres);
            });
            frame(frame -> {});
        }
        return metres;
    }

    @Test
    void callsAtTheWrongMomentAreRefused() {
        RippleEffect pond = library.ripples(Rig.scene("water.grid=[64,64]"));
        Frame[] ended = new Frame[1];
        frame(frame -> ended[0] = frame);
        assertThatIllegalStateException()
                .isThrownBy(() -> pond.heights(ended[0]))
                .withMessageContaining("has ended");
        assertThatIllegalStateException().isThrownBy(library::endFrame).withMessageContaining("beginFrame");
        library.close();
        assertThatIllegalStateException().isThrownBy(() -> library.ripples(Scene.defaults()));
    }

    @Test
    void wrongImagesAreRefusedAndTheFrameGoesOn() {
        VulkanImage color = lend(image(Format.RGBA8));
        VulkanImage depth = lend(image(Format.DEPTH));
        ButterflyEffect flock = library.butterflies(Rig.scene("butterflies.count=10"));
        ShockwaveEffect waves = library.shockwaves(Scene.defaults());
        Map<String, VulkanImage> wrongColors = Map.of(
                "VkFormat 124", depth,
                "VkImageLayout 0", VulkanImage.of(color.image(), color.view(), color.format(), SIDE, SIDE, 0),
                "They must match", VulkanImage.of(color.image(), color.view(), color.format(), 1, 1, color.layout()),
                "cannot draw to", color.withSamples(64));
        frame(frame -> {
            wrongColors.forEach((cause, wrong) -> refused(cause, () -> flock.draw(frame, wrong, depth, VIEW, CLIP)));
            refused("D32_SFLOAT", () -> flock.draw(frame, color, color, VIEW, CLIP));
            refused("Resolve it first", () -> waves.draw(frame, color.withSamples(4)));
            refused("VK_NULL_HANDLE", () -> VulkanImage.of(color.image(), 0, color.format(), 1, 1, color.layout()));
            refused("no size", () -> VulkanImage.of(color.image(), color.view(), color.format(), 0, 0, color.layout()));
            flock.draw(frame, color, depth, VIEW, CLIP);
        });
    }

    @Test
    void wrongNumbersAreRefusedAndTheFrameGoesOn() {
        RippleEffect pond = library.ripples(Rig.scene("water.grid=[64,64]"));
        ButterflyEffect flock = library.butterflies(Scene.defaults());
        refused("framesInFlight", () -> Ripplewing.open(host.device().handle(), DeviceFeatures.REQUIRED, 0));
        refused(
                "power",
                () -> pond.change(Scene.defaults().with("water.solver=physical").with("water.grid=[99,99]")));
        refused("worldFromFlock", () -> flock.place(new Matrix4f().scale(0)));
        frame(frame -> {
            pond.advanceTo(frame, 0.1);
            refused("the time", () -> pond.advanceTo(frame, 0.05));
            refused("the time", () -> pond.advanceTo(frame, Double.NaN));
            refused("room for 0", () -> pond.measure(frame, List.of(CENTRE), new float[0]));
            refused("finite", () -> pond.measure(frame, List.of(new Vec2(Double.NaN, 0)), new float[1]));
            assertThat(pond.heights(frame).width()).isEqualTo(64);
        });
    }

    @Test
    void aFrameThatWasNeverSubmittedIsNoticed() {
        VkCommandBuffer unsubmitted = host.frames().begin().handle();
        library.beginFrame(unsubmitted);
        assertThatIllegalStateException()
                .isThrownBy(() -> library.beginFrame(unsubmitted))
                .withMessageContaining("endFrame");
        library.endFrame();
        assertThatIllegalStateException()
                .isThrownBy(() -> library.beginFrame(unsubmitted))
                .withMessageContaining("fence");
        host.frames().submit();
        host.frames().finish();
        frame(frame -> {});
    }

    /** Validation fails this if the pond is destroyed under the frame that uses it. */
    @Test
    void anEffectMayCloseInTheMiddleOfAFrame() {
        RippleEffect pond = library.ripples(Rig.scene("water.grid=[64,64]"));
        frame(frame -> {
            pond.advanceTo(frame, 0.1);
            pond.normals(frame);
            pond.close();
            pond.close();
            assertThatIllegalStateException()
                    .isThrownBy(() -> pond.normals(frame))
                    .withMessageContaining("closed");
        });
        frame(frame -> {});
    }

    private static void refused(String cause, ThrowingCallable call) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(cause);
    }

    private void frame(Consumer<Frame> work) {
        host.run(cmd -> {
            work.accept(library.beginFrame(cmd.handle()));
            library.endFrame();
        });
    }

    private Image image(Format format) {
        return new Image(host.owner(), host.device(), Image.Spec.of(format, SIDE, SIDE));
    }

    private VulkanImage lend(Image image) {
        host.run(cmd -> cmd.barrier(image.as(Use.FOREIGN)));
        return VulkanImage.of(image.handle(), image.view(), image.format().vk, SIDE, SIDE, VK_IMAGE_LAYOUT_GENERAL);
    }

    private byte[] read(Image image) {
        return host.fetch((owner, cmd) -> {
            Buffer copy = Transfers.download(owner, cmd, image);
            return () -> {
                ByteBuffer bytes = copy.read();
                byte[] out = new byte[bytes.remaining()];
                bytes.get(out);
                return out;
            };
        });
    }
}
