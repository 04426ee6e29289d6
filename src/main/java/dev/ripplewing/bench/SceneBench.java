package dev.ripplewing.bench;

import dev.ripplewing.frame.Renderer;
import dev.ripplewing.frame.World;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.FrameRing;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.PassTimes;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Times a scene's frames with no window, two in flight. Each frame moves the scene on by a sixtieth of a second. */
public final class SceneBench {
    private static final double FRAME_SECONDS = 1.0 / 60;
    private static final int FEWEST_WARM_UP_FRAMES = 5;
    private static final long WARM_UP_NANOS = 1_000_000_000;

    private final FrameRing ring;
    private final World world;
    private final Renderer renderer;
    private final Size size;

    private SceneBench(Gpu gpu, Scene scene, Size size) {
        this.size = size;
        ring = gpu.frames();
        world = new World(gpu.owner(), scene);
        renderer = new Renderer(gpu.owner(), gpu.device());
    }

    public static SceneResult run(Gpu gpu, String name, Scene scene, Size size, int frames) {
        SceneBench bench = new SceneBench(gpu, scene, size);
        bench.warmUp();
        return new SceneResult(name, bench.measure(frames));
    }

    /** Compiles pipelines and Java, and wakes the GPU. The scene then restarts, so every run times the same frames. */
    private void warmUp() {
        frame(1);
        long end = System.nanoTime() + WARM_UP_NANOS;
        for (int frame = 2; frame <= FEWEST_WARM_UP_FRAMES || System.nanoTime() < end; frame++) {
            frame(frame);
        }
        world.restart(world.scene());
        frame(0);
        ring.finish();
    }

    private List<SceneResult.Frame> measure(int count) {
        List<PassTimes> gpuTimes = new ArrayList<>(count);
        long[] ends = new long[count + 1];
        ring.onTimes(times -> {
            gpuTimes.add(times);
            ends[gpuTimes.size()] = System.nanoTime();
        });
        double[] cpuMillis = new double[count];
        ends[0] = System.nanoTime();
        for (int i = 0; i < count; i++) {
            cpuMillis[i] = frame(i + 1);
        }
        ring.finish();
        ring.onTimes(null);
        return IntStream.range(0, count)
                .mapToObj(i -> new SceneResult.Frame((ends[i + 1] - ends[i]) / 1e6, cpuMillis[i], gpuTimes.get(i)))
                .toList();
    }

    /** Returns the CPU's milliseconds. */
    private double frame(int number) {
        ring.awaitSlot();
        long start = System.nanoTime();
        Commands cmd = ring.begin();
        world.advance(cmd, number * FRAME_SECONDS, Long.MAX_VALUE);
        renderer.draw(cmd, world, size);
        ring.submit();
        return (System.nanoTime() - start) / 1e6;
    }
}
