package dev.ripplewing.sim;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.GpuException;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.media.Heights;
import dev.ripplewing.ripple.SplatBatch;
import dev.ripplewing.scene.Backdrop;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Event;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A scene as it plays: its settings, one clock, one queue of events, and the simulations that they drive. The demo, the
 * commands and both library routes all play through this class. It records into command buffers and never submits.
 */
public final class World {
    /** What a world simulates. A host program's effect is a world with one part. */
    public enum Part {
        RIPPLES,
        BUTTERFLIES,
        SHOCKWAVES,
        /** The stones, plants and boat, and the butterflies' notice of them, of the pointer and of shockwaves. */
        SURROUNDINGS
    }

    /** Adds a splat between two positions on the grid. */
    public interface Splat {
        void addTo(SplatBatch batch, Vec2 from, Vec2 to);
    }

    private final Set<Part> parts;
    private final Clock clock;
    private final GridWindow window;
    private final ImpliedSettings implied = new ImpliedSettings();

    /** What has been asked for at places in the world, for the next tick. */
    private final List<Consumer<SplatBatch>> worldSplats = new ArrayList<>();

    private final EventNotices notices = new EventNotices(this);
    private final EventQueue events = new EventQueue(notices::report);
    private final Transitions transitions = new Transitions();
    private final RippleSimulation ripples;
    private final ButterflySimulation butterflies;
    private final ShockwaveSimulation shockwaves;
    private final GardenSimulation garden;
    private final ObjectSimulation objects;
    private final PointerInput pointer = new PointerInput(this);
    private final SplatBatch splats = new SplatBatch();
    private Scene scene;
    private TouchFeed touches;
    private double aspect = 16.0 / 9;

    public World(Owner owner, Scene scene) {
        this(owner, scene, EnumSet.allOf(Part.class));
    }

    public World(Owner owner, Scene scene, Set<Part> parts) {
        this.parts = parts;
        this.scene = scene;
        clock = new Clock(scene.get(Settings.TICK_RATE));
        window = new GridWindow(scene);
        ripples = new RippleSimulation(
                owner,
                clock,
                scene,
                window,
                new Bathymetry(owner, scene, window, implied.levels, parts.contains(Part.SURROUNDINGS)));
        objects = new ObjectSimulation(owner, this);
        garden = new GardenSimulation(owner, this);
        butterflies = new ButterflySimulation(owner, clock, scene);
        shockwaves = new ShockwaveSimulation(clock, events, scene);
        touches = new TouchFeed(butterflies);
        if (parts.contains(Part.SURROUNDINGS)) {
            butterflies.surround(garden::surroundings);
        }
        restart(scene);
    }

    public Scene scene() {
        return scene;
    }

    public Clock clock() {
        return clock;
    }

    /** Seconds from the start. */
    public double time() {
        return clock.time();
    }

    public RippleSimulation ripples() {
        return ripples;
    }

    public ButterflySimulation butterflies() {
        return butterflies;
    }

    public ShockwaveSimulation shockwaves() {
        return shockwaves;
    }

    public GardenSimulation garden() {
        return garden;
    }

    public ObjectSimulation objects() {
        return objects;
    }

    public GridWindow window() {
        return window;
    }

    /** Where in the world the GPU's origin lies: in the middle of the grid, on the still surface. */
    public Vector3dc origin() {
        return new Vector3d(
                window.centre().x(), scene.get(Water.LEVEL), window.centre().y());
    }

    /** What the camera looks at, in metres from the middle of the grid. It glides while the grid moves by steps. */
    public Vec2 focus() {
        Vec2 helm = objects.bodies().helmPosition(objects.bodies().blend());
        return Backdrop.of(scene) instanceof Backdrop.OpenWater
                ? (helm == null ? window.wanted() : helm).minus(window.centre())
                : new Vec2(0, 0);
    }

    /** Keeps the grid near a place in the world, and the water open round it. */
    public void follow(Vec2 point) {
        implied.opened = true;
        if (!Water.isOpen(scene)) {
            change(scene);
        }
        window.follow(point);
    }

    /** Adds a splat between two places in the world in the next tick, once the grid stands where it then will. */
    public void splash(Vec2 from, Vec2 to, Splat splat) {
        worldSplats.add(batch -> {
            Vec2 start = window.onGrid(from);
            Vec2 end = window.onGrid(to);
            if (notices.reachesGrid(start, end)) {
                splat.addTo(batch, start, end);
            }
        });
    }

    /** Depths in metres that take the place of {@code water.bed}, until they are set to null. */
    public void setBed(@Nullable Heights depths) {
        ripples.bathymetry().setDepths(depths);
        bedChanged(depths != null);
    }

    /** Depths that stay over a rectangle of the world. */
    public void setBed(Heights depths, Vec2 low, Vec2 high) {
        ripples.bathymetry().setDepths(depths, low, high);
        bedChanged(true);
    }

    public PointerInput pointer() {
        return pointer;
    }

    /** Takes over another scene's settings, but not its events or objects, and plays on. */
    public void change(Scene given) {
        Scene settings = implied.complete(given, scene, parts.contains(Part.RIPPLES));
        check(settings);
        scene = settings;
        clock.setRate(settings.get(Settings.TICK_RATE));
        window.change(settings);
        ripples.change(settings);
        butterflies.change(settings);
        shockwaves.change(settings);
    }

    /** Back to time 0 with another scene, and nothing left of what has played. */
    public void restart(Scene next) {
        check(next);
        events.replace(next, this::check);
        clock.skipTo(0);
        transitions.clear();
        implied.basinWanted = false;
        pointer.walls().restart();
        change(next);
        clearSimulations();
        objects.replaceAll(parts.contains(Part.RIPPLES) ? next.objects() : List.of());
    }

    /** Moves the clock on without playing the ticks between. */
    public void skipTo(double seconds) {
        clock.skipTo(seconds);
    }

    /** An event whose time has passed happens in the next tick. A change that could not be applied is refused. */
    public void add(Event event) {
        events.add(event, scene);
    }

    /** Lets another world's butterflies touch this one's water. */
    public void feel(World flock) {
        touches = new TouchFeed(flock.butterflies);
    }

    /** Width over height of the frame that positions in the frame refer to. */
    public void setAspect(double aspect) {
        this.aspect = aspect;
    }

    /** Runs the ticks up to {@code until}, but no more than {@code mostTicks}. Returns whether it got there. */
    public boolean advance(Commands cmd, double until, long mostTicks) {
        pointer.sweep(time(), until);
        build(cmd);
        long left = mostTicks;
        while (true) {
            double stop = Math.max(time(), Math.min(until, events.nextChangeTime()));
            ripples.maps().forget();
            while (clock.hasTickBefore(stop)) {
                if (left-- == 0) {
                    return false;
                }
                if (transitions.any()) {
                    change(transitions.forTick(scene, clock.tickTime() + 1 / clock.rate()));
                }
                clock.tick(stop);
                tick(cmd, until);
            }
            clock.moveTo(stop);
            if (transitions.any()) {
                change(transitions.forFrame(scene, time()));
            }
            shockwaves.live(); // so that ended waves are forgotten even if no frame is drawn
            if (events.nextChangeTime() > time()) {
                objects.bodies().readBack(cmd);
                return true;
            }
            apply(cmd, events.takeChange());
        }
    }

    /** Goes back to another world's time, settings and events. The water and all that moves on it stay as they are. */
    void rewindTo(World earlier) {
        events.copy(earlier.events);
        transitions.copy(earlier.transitions);
        change(earlier.scene);
        clock.skipTo(earlier.time());
    }

    double aspect() {
        return aspect;
    }

    /** Infinite if no change is left. */
    double nextChangeTime() {
        return events.nextChangeTime();
    }

    void wantBasin() {
        implied.basinWanted = true;
        if (implied.switchesToBasin(scene)) {
            change(scene);
        }
    }

    EventNotices notices() {
        return notices;
    }

    /** The boat and the butterflies both disturb the water, so they move first. */
    private void tick(Commands cmd, double until) {
        try {
            if (parts.contains(Part.RIPPLES)) {
                objects.update(cmd, clock.ticks() - 1);
            }
            if (parts.contains(Part.SURROUNDINGS)) {
                garden.tick(cmd, splats);
            }
            if (parts.contains(Part.BUTTERFLIES)) {
                butterflies.tick(cmd);
            }
            if (parts.contains(Part.RIPPLES)) {
                events.play(scene, clock.ticks() - 1, splats);
                worldSplats.forEach(add -> add.accept(splats));
                worldSplats.clear();
                objects.beforeTick(cmd, parts.contains(Part.SURROUNDINGS) ? garden.stones(cmd) : List.of());
                // Another world's flock has already reached `until`.
                ripples.tick(cmd, splats, touches.take(parts.contains(Part.BUTTERFLIES) ? 0 : until - time()));
                objects.probes().record(cmd);
            }
        } finally {
            splats.clear();
        }
    }

    /** Before any tick, as drawing would, so that what plays never depends on which frames are drawn. */
    private void build(Commands cmd) {
        if (parts.contains(Part.RIPPLES)) {
            objects.update(cmd, clock.ticks());
        }
        if (parts.contains(Part.BUTTERFLIES)) {
            butterflies.flock(cmd);
        }
        if (parts.contains(Part.SURROUNDINGS)) {
            garden.update(cmd);
        }
    }

    /** A change that the device or a file turns out not to allow is taken back, so that the world can play on. */
    private void apply(Commands cmd, Change change) {
        Scene before = scene;
        change(transitions.begin(scene, change));
        if (change.restart()) {
            events.keepFrom(change.time());
            clearSimulations();
        }
        try {
            build(cmd);
        } catch (BadInputException | GpuException e) {
            change(before);
            throw e;
        }
    }

    private void bedChanged(boolean given) {
        ripples.rebuild();
        if (given) {
            wantBasin();
            if (scene.get(Water.SOLVER) != Water.Solver.BASIN) {
                notices.needsBasin("a bed has");
            }
        }
    }

    private void clearSimulations() {
        window.restart();
        ripples.restart();
        butterflies.restart();
        shockwaves.restart();
        garden.restart();
        objects.bodies().restart();
    }

    private void check(Scene settings) {
        if (parts.contains(Part.RIPPLES)) {
            Water.check(settings);
        }
    }
}
