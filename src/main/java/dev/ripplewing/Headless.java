package dev.ripplewing;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.gpu.DeviceChoice;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.media.Heights;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.render.Renderer;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Event;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.sim.Loop;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plays a scene with no window, for programs that want pixels or heights and have no Vulkan code. It waits for the GPU
 * in every call that plays or reads, so a game should use {@link LiveWater} instead. Calls may come from any
 * thread, and run one at a time. Bad input throws {@link BadInputException}, and what the device cannot carry out {@link
 * DeviceException}; the instance stays usable after both, unless the device was lost.
 */
public final class Headless implements AutoCloseable {
    /** Far below the two seconds after which Windows resets a busy GPU. */
    private static final long SUBMISSION_NANOS = 50_000_000;

    private static final int MOST_TICKS_AT_ONCE = 256;

    private final Gpu gpu;
    private final World world;
    private final Renderer renderer;
    private final WorldObjects objects;
    private final WorldCalls inWorld;
    private final Scene first;
    private boolean closed;

    /** A loop, and the world that guides it. */
    private record Looping(Loop loop, World guide) {}

    private @Nullable Looping looping;
    private double aspect = 16.0 / 9;

    private Headless(Gpu gpu, Scene scene) {
        this.gpu = gpu;
        first = scene;
        world = new World(gpu.owner(), scene);
        renderer = new Renderer(gpu.owner());
        objects = new WorldObjects(world, this::guarded);
        inWorld = new WorldCalls(world, objects);
        gpu.run(world.ripples()::ripples); // a kernel that fails its self-check is then replaced before any drop lands
    }

    /** On the best device. */
    public static Headless open(Scene scene) {
        return open(scene, null, false);
    }

    /**
     * On a chosen device.
     *
     * @param device an index or a part of a name; the best device if null
     * @param validate whether to run Khronos validation, in which case {@link #close} throws if it found anything
     */
    public static Headless open(Scene scene, @Nullable String device, boolean validate) {
        requireNonNull(scene, "scene");
        return withGpu(device, validate, gpu -> new Headless(gpu, scene));
    }

    /** Opens a device for something that then owns it. */
    static <T> T withGpu(@Nullable String device, boolean validate, Function<Gpu, T> build) {
        var options = new Gpu.Options(device, validate);
        try {
            return DeviceException.translating(
                    () -> Owner.guard(owner -> build.apply(owner.own(Gpu.headless(options)))));
        } catch (DeviceChoice.UnknownDevice e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }

    /** The settings as they stand now, after any timed changes. */
    public synchronized Scene scene() {
        checkOpen();
        return world.scene();
    }

    /**
     * Names the size of the pictures to come; 16:9 is assumed otherwise. Call it before {@link #advanceTo} if shockwaves
     * scatter butterflies: where a point of the frame falls on the pond depends on the frame's shape.
     */
    public synchronized Headless frameSize(int width, int height) {
        checkOpen();
        aspect = Size.ofFrame(width, height).aspect();
        world.setAspect(aspect);
        return this;
    }

    /** An event whose time has passed happens in the next tick. A {@code Change} that could not be applied is refused here. */
    public synchronized Headless add(Event event) {
        checkOpen();
        world.add(requireNonNull(event, "event"));
        return this;
    }

    /** Plays on to a time in seconds. Time cannot go back. */
    public synchronized Headless advanceTo(double seconds) {
        checkOpen();
        if (!(seconds >= world.time() && Double.isFinite(seconds))) {
            throw new BadInputException("the time must be " + world.time() + " seconds or later, not " + seconds);
        }
        Looping current = looping;
        if (current != null && seconds > current.loop().end()) {
            throw new BadInputException("the loop ends at " + current.loop().end() + " seconds, before " + seconds);
        }
        DeviceException.translating(() -> {
            playTo(world, seconds);
            if (current != null) {
                playTo(current.guide(), seconds);
                gpu.run(current.loop()::close);
            }
        });
        return this;
    }

    /**
     * Moves to {@code from}, and makes the pictures and heights from there on end at {@code to} as they began. Call it
     * before any other playing. Only the scene's own events and objects are looped.
     */
    public synchronized Headless loop(double from, double to) {
        checkOpen();
        if (world.time() > 0 || looping != null || !(from >= 0 && to > from && Double.isFinite(to))) {
            throw new BadInputException(
                    "a loop runs from 0 seconds or later to a later time, and is set before any playing");
        }
        Loop.check(first, from, to);
        DeviceException.translating(() -> {
            World guide = new World(gpu.owner(), first);
            guide.setAspect(aspect);
            playTo(guide, from);
            playTo(world, to);
            gpu.run(cmd -> looping = new Looping(new Loop(gpu.owner(), cmd, world, guide), guide));
        });
        return advanceTo(from);
    }

    /** Draws the present frame. */
    public synchronized Pixels picture(int width, int height) {
        checkOpen();
        Size size = Size.ofFrame(width, height);
        return DeviceException.translating(() -> {
            Pixels picture = Snapshot.of(gpu, cmd -> renderer.draw(cmd, world, size));
            world.ripples().checkFinite();
            return picture;
        });
    }

    /** The height field after the last whole tick. */
    public synchronized Heights heights() {
        checkOpen();
        Heights heights = heightsOf(world);
        if (looping != null) {
            float[] own = heights.metres();
            float[] other = heightsOf(looping.guide()).metres();
            for (int i = 0; i < own.length; i++) {
                own[i] += (float) (looping.loop().share() * (other[i] - own[i]));
            }
        }
        return heights;
    }

    /** The bed, and the obstacles, sources, probes and bodies in the water. */
    public WaterObjects objects() {
        return objects;
    }

    /** The water by places in the world. */
    public WorldWater inWorld() {
        return inWorld;
    }

    /** The water at some points of the pond, from 0 to 1. One beyond an edge gets the water at that edge. */
    public synchronized List<WaterSample> sample(List<Vec2> points) {
        checkOpen();
        List<WaterSample> samples = new ArrayList<>();
        DeviceException.translating(() -> gpu.run(cmd -> objects.sample(cmd, points, samples::addAll)));
        return samples;
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            DeviceException.translating(gpu::close);
        }
    }

    private Heights heightsOf(World played) {
        return DeviceException.translating(
                () -> gpu.fetch((owner, cmd) -> played.ripples().download(owner, cmd)));
    }

    /** In submissions that grow or shrink to take about {@link #SUBMISSION_NANOS} each. */
    private void playTo(World played, double seconds) {
        long ticks = 1;
        boolean arrived = false;
        while (!arrived) {
            long start = System.nanoTime();
            long most = ticks;
            arrived = gpu.frames().record(cmd -> played.advance(cmd, seconds, most));
            gpu.frames().finish();
            ticks = System.nanoTime() - start < SUBMISSION_NANOS
                    ? Math.min(2 * ticks, MOST_TICKS_AT_ONCE)
                    : Math.max(1, ticks / 2);
        }
    }

    private synchronized void guarded(Runnable work) {
        checkOpen();
        work.run();
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("this renderer is closed");
        }
    }
}
