package dev.ripplewing;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.sim.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Water for a game's frame loop, on a Vulkan device of its own. It gives the physics: bodies, and the water at points.
 * {@link GlWater} adds textures. Only {@link #open}, {@link #awaitGpu} and {@link #close} wait for the GPU, so results are
 * a frame or two old. Calls may come from any thread, and run one at a time.
 */
public sealed class LiveWater implements AutoCloseable permits GlWater {
    private record Query(List<Vec2> places, Consumer<List<WaterSample>> results) {}

    /** The most that one call plays to catch up. A device that is too slow then drops time, and not frames. */
    private static final double CATCH_UP_SECONDS = 0.25;

    final Gpu gpu;
    final World world;
    private final WorldObjects objects;
    private final WorldCalls inWorld;
    private final Deque<Query> queries = new ArrayDeque<>();
    private boolean closed;

    LiveWater(Gpu gpu, Scene scene) {
        this.gpu = gpu;
        world = new World(gpu.owner(), HostEffect.withHostDefaults(scene), EnumSet.of(World.Part.RIPPLES));
        objects = new WorldObjects(world, this::guarded);
        inWorld = new WorldCalls(world, objects);
    }

    /** On the best device, with a scene's settings, objects, drops, strokes and timed changes. */
    public static LiveWater open(Scene scene) {
        return open(scene, null, false);
    }

    /** As {@link Headless#open(Scene, String, boolean)}. */
    public static LiveWater open(Scene scene, @Nullable String device, boolean validate) {
        requireNonNull(scene, "scene");
        return Headless.withGpu(device, validate, gpu -> new LiveWater(gpu, scene));
    }

    /** The water by places in your world. */
    public final WorldWater inWorld() {
        return inWorld;
    }

    /** The water by positions on its grid. */
    public final WaterObjects objects() {
        return objects;
    }

    /** Takes over a scene's settings, but not its events or objects, and plays on. */
    public final void change(Scene settings) {
        guarded(() -> world.change(HostEffect.withHostDefaults(requireNonNull(settings, "settings"))));
    }

    /** Asks for the water at some places in the world. A later {@link #advanceTo} calls {@code results}, on its thread. */
    public final void sample(List<Vec2> places, Consumer<List<WaterSample>> results) {
        WorldObjects.requireFinite(places);
        guarded(() -> queries.add(new Query(List.copyOf(places), requireNonNull(results, "results"))));
    }

    /**
     * Collects what the GPU has finished, and sets it to play on to a time on your clock. Call it once a frame.
     *
     * @return false if the GPU was still two frames behind. Nothing is lost: the next call plays that time too
     */
    public final synchronized boolean advanceTo(double seconds) {
        checkOpen();
        HostEffect.checkTime(world, seconds);
        return DeviceException.translating(() -> {
            boolean free = gpu.frames().poll();
            collect();
            return free && gpu.frames().record(cmd -> play(cmd, seconds));
        });
    }

    /** Waits until all that was asked for has come back, as a test or a loading screen may want. */
    public final void awaitGpu() {
        guarded(() -> DeviceException.translating(() -> {
            gpu.frames().finish();
            collect();
        }));
    }

    @Override
    public final synchronized void close() {
        if (!closed) {
            closed = true;
            DeviceException.translating(gpu::close);
        }
    }

    /** After finished frames have been taken back. */
    void collect() {}

    /** At the end of each frame's recording. */
    void publish(Commands cmd) {}

    final synchronized void guarded(Runnable work) {
        checkOpen();
        work.run();
    }

    private boolean play(Commands cmd, double seconds) {
        if (seconds - CATCH_UP_SECONDS > world.time()) {
            world.skipTo(seconds - CATCH_UP_SECONDS);
        }
        world.advance(cmd, seconds, Long.MAX_VALUE);
        for (Query query = queries.poll(); query != null; query = queries.poll()) {
            inWorld.sample(cmd, query.places(), query.results());
        }
        publish(cmd);
        return true;
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("this water is closed");
        }
    }
}
