package dev.ripplewing.bench;

import com.sun.management.ThreadMXBean;
import dev.ripplewing.bench.SceneResult.Frame;
import dev.ripplewing.bench.SceneResult.Repeat;
import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.FrameRing;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.PassTimes;
import dev.ripplewing.gpu.Shutdown;
import dev.ripplewing.render.Renderer;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.sim.World;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Times a scene's frames, two in flight. Each frame moves the scene on by a sixtieth of a second. */
class SceneBench {
    private static final double FRAME_SECONDS = 1.0 / 60;
    private static final int FEWEST_WARM_UP_FRAMES = 5;
    private static final int PROBE_FRAMES = 5;
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private final FrameSink sink;
    private final Device device;
    private final FrameRing ring;
    private final World world;
    private final Renderer renderer;
    private Workload load;

    /** The number of the frame after the last one recorded. */
    private int nextFrame;

    SceneBench(FrameSink sink, Workload load) {
        Gpu gpu = sink.gpu();
        this.sink = sink;
        this.load = load;
        device = gpu.device();
        ring = gpu.frames();
        world = new World(gpu.owner(), load.scene());
        renderer = new Renderer(gpu.owner());
    }

    /** The scene time that timing so many frames takes. */
    static double seconds(int timedFrames) {
        return (timedFrames + 2) * FRAME_SECONDS;
    }

    /** Lightens the scene if the device is too slow for it. {@code keepChoices} puts back what the user asked for. */
    void fit(UnaryOperator<Workload> keepChoices) {
        load = LoadLimits.heaviest(load, keepChoices, trial -> {
            load = trial;
            restart();
            frame(1);
            ring.finish();
            long start = System.nanoTime();
            IntStream.rangeClosed(2, PROBE_FRAMES + 1).forEach(this::frame);
            ring.finish();
            return (System.nanoTime() - start) / 1e6 / PROBE_FRAMES;
        });
        world.restart(load.scene());
    }

    /** Compiles pipelines and Java, and wakes the GPU. */
    void warmUp(double seconds) {
        frame(1);
        long end = System.nanoTime() + (long) (seconds * 1e9);
        for (int frame = 2; frame <= FEWEST_WARM_UP_FRAMES || System.nanoTime() < end; frame++) {
            frame(frame);
        }
    }

    /** After Ctrl-C it returns the whole repeats, or else the frames of the first. With no frame at all, it throws. */
    SceneResult run(int frames, int repeats) {
        List<Repeat> done = new ArrayList<>();
        try {
            while (done.size() < repeats) {
                restart();
                Repeat repeat = measure(0, frames);
                if (done.isEmpty() || repeat.frames().size() == frames) {
                    done.add(repeat);
                }
            }
        } catch (Shutdown.Requested e) {
            if (done.isEmpty()) {
                throw e;
            }
        }
        return new SceneResult(load, done);
    }

    /** Times the next frames with other settings, starting a shockwave at each of the places. */
    Repeat playOn(Scene settings, List<Vec2> shockwaves, int frames) {
        world.change(settings);
        if (settings.get(Distortion.ENABLED)) {
            shockwaves.forEach(at -> world.add(new Shockwave(world.time(), at)));
        }
        ring.finish();
        return measure(nextFrame, frames);
    }

    /** So that every repeat and every run times the same frames, and none of the set-up. */
    void restart() {
        world.restart(load.scene());
        frame(0);
        ring.finish();
    }

    /** An untimed frame leads and another trails, so that the first and last timed ones also have two in flight. */
    private Repeat measure(int first, int count) {
        List<PassTimes> gpuTimes = new ArrayList<>(count + 2);
        long[] ends = new long[count + 2];
        ring.onTimes(times -> {
            ends[gpuTimes.size()] = System.nanoTime();
            gpuTimes.add(times);
        });
        double[] cpuMillis = new double[count + 2];
        long[] garbage = new long[count + 2];
        try {
            for (int i = 0; i < count + 2; i++) {
                sink.await();
                long allocated = THREADS.getCurrentThreadAllocatedBytes();
                long start = System.nanoTime();
                record(first + i);
                cpuMillis[i] = (System.nanoTime() - start) / 1e6;
                garbage[i] = THREADS.getCurrentThreadAllocatedBytes() - allocated;
            }
        } catch (Shutdown.Requested e) {
            if (gpuTimes.size() < 2) {
                throw e;
            }
        }
        ring.finish();
        ring.onTimes(null);
        int trailing = gpuTimes.size() - 1;
        List<Frame> frames = IntStream.range(1, trailing)
                .mapToObj(i -> new Frame((ends[i] - ends[i - 1]) / 1e6, cpuMillis[i], gpuTimes.get(i)))
                .toList();
        return new Repeat(
                frames,
                device.allocatedBytes(),
                Arrays.stream(garbage, 1, trailing).sum());
    }

    private void frame(int number) {
        sink.await();
        record(number);
    }

    private void record(int number) {
        Commands cmd = ring.begin();
        nextFrame = number + 1;
        // Frame 0 runs a tick too, so that no timed frame is the first to need a pipeline.
        world.advance(cmd, (number + 1) * FRAME_SECONDS, Long.MAX_VALUE);
        sink.submit(cmd, renderer.drawNext(cmd, world, load.size()));
    }
}
