package dev.ripplewing.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.render.Renderer;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import dev.ripplewing.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** 100,000 frames, in laps that each change size and solver, visit the garden, and end as they began. */
@GpuTest
class MemoryEndurance {
    private static final int LAPS = 20;
    private static final int LAP_FRAMES = 5000;
    private static final int WARM_LAPS = 10;

    /** Bytes. The heap is fixed and touched at launch, so any growth of the process is native. */
    private record Use(long heap, long process, long gpu) {
        static Use now(Gpu gpu) throws IOException {
            gpu.frames().finish();
            System.gc();
            String resident =
                    Files.readString(Path.of("/proc/self/status")).replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1");
            return new Use(
                    Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory(),
                    Long.parseLong(resident) << 10,
                    gpu.device().allocatedBytes());
        }

        Use least(Use other) {
            return new Use(Math.min(heap, other.heap), Math.min(process, other.process), Math.min(gpu, other.gpu));
        }
    }

    @Test
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void heapNativeAndGpuMemoryStayFlat() throws InterruptedException {
        // The optimising compiler's scratch memory comes and goes, and would hide a slow leak.
        Program laps = Program.java(MemoryEndurance.class.getName())
                .jvmOption("-Xms96m")
                .jvmOption("-Xmx96m")
                .jvmOption("-XX:+AlwaysPreTouch")
                .jvmOption("-XX:TieredStopAtLevel=1");
        try (Program.Running running = laps.start()) {
            int status = running.process().waitFor();
            System.out.print(running.out());
            assertThat(status).as(running.err()).isZero();
        }
    }

    public static void main(String[] args) throws IOException {
        Use[] uses = new Use[LAPS];
        try (Gpu gpu = Gpu.headless(new Gpu.Options(null, false))) {
            World world = new World(gpu.owner(), small("classic"));
            Renderer renderer = new Renderer(gpu.owner());
            for (int lap = 0; lap < LAPS; lap++) {
                play(gpu, world, renderer, small("showcase"), 20, new Size(20, 12));
                play(gpu, world, renderer, small("classic").with("water.solver=physical"), 480, new Size(12, 20));
                play(gpu, world, renderer, small("classic"), LAP_FRAMES - 500, new Size(16, 9));
                uses[lap] = Use.now(gpu);
                System.out.println("After " + (lap + 1) * LAP_FRAMES + " frames: " + uses[lap]);
            }
        }
        // The system's allocator keeps freed pages for a while, so each end is the least of three laps.
        Use warm = uses[WARM_LAPS - 3].least(uses[WARM_LAPS - 2]).least(uses[WARM_LAPS - 1]);
        Use last = uses[LAPS - 3].least(uses[LAPS - 2]).least(uses[LAPS - 1]);
        assertThat(last.gpu()).as("GPU").isEqualTo(warm.gpu());
        assertThat(last.heap() - warm.heap()).as("heap growth").isLessThan(1 << 19);
        assertThat(last.process() - warm.process()).as("native growth").isLessThan(8 << 20);
    }

    private static void play(Gpu gpu, World world, Renderer renderer, Scene scene, int frames, Size size) {
        world.change(scene);
        for (int frame = 0; frame < frames; frame++) {
            if (frame % 50 == 0) {
                world.add(new Shockwave(world.time(), new Vec2(0.5, 0.5)));
            }
            Commands cmd = gpu.frames().begin();
            world.advance(cmd, world.time() + 1.0 / 60, Long.MAX_VALUE);
            renderer.draw(cmd, world, size);
            gpu.frames().submit();
        }
    }

    private static Scene small(String preset) {
        return Rig.with(
                Scene.preset(preset),
                "water.grid=[64,64]",
                "view.quality=low",
                "butterflies.count=5",
                "autoplay=true",
                "rain.rate=30");
    }
}
