package dev.ripplewing.frame;

import dev.ripplewing.Frame;
import dev.ripplewing.butterfly.Flock;
import dev.ripplewing.butterfly.Surroundings;
import dev.ripplewing.garden.PlantBounds;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.ripple.Ripples;
import dev.ripplewing.scene.*;
import dev.ripplewing.view.ShoreMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A scene as it plays. It hosts the three effects as another program would, keeps them in step tick by tick, and adds
 * the garden, the boat and the user's hand. It records into command buffers and never submits.
 */
public final class World {
    /** Our own frames need no checking, and our effects last as long as their owner. */
    private record Ours(Owner owner) implements Home {
        @Override
        public Owner newOwner() {
            return owner.own(new Owner());
        }

        @Override
        public Commands commands(Frame frame) {
            return ((Lent) frame).cmd();
        }

        @Override
        public void retire(Owner effect) {}

        @Override
        public Scene adapt(Scene settings) {
            return settings;
        }
    }

    private final RipplePlayer ripples;
    private final ButterflyPlayer butterflies;
    private final ShockwavePlayer shockwaves;

    /** In the order that they move: butterflies touch the water. */
    private final List<Player> effects;

    private final Cached<Garden> garden;
    private final Cached<Boat> boat;
    private final Cached<List<Surroundings.Obstacle>> thickets;
    private final PointerInput hand = new PointerInput(this);
    private double aspect = 16.0 / 9;
    private Cues cues;

    public World(Owner owner, Scene scene) {
        Home home = new Ours(owner);
        Timeline timeline = new Timeline(scene);
        ripples = new RipplePlayer(home, scene, timeline);
        butterflies = new ButterflyPlayer(home, scene, this::surroundings);
        shockwaves = new ShockwavePlayer(home, scene, timeline);
        effects = List.of(butterflies, ripples, shockwaves);
        ripples.feel(butterflies);
        cues = new Cues(scene);
        garden = new Cached<>(owner);
        boat = new Cached<>(owner);
        thickets = new Cached<>(owner);
    }

    public Scene scene() {
        return ripples.scene;
    }

    /** Seconds from the start. */
    public double time() {
        return ripples.time;
    }

    /** Takes over another scene's settings, and plays on. */
    public void change(Scene settings) {
        Water.check(settings);
        effects.forEach(effect -> effect.change(settings));
    }

    public void restart(Scene next) {
        Water.check(next);
        cues = new Cues(next);
        Timeline timeline = new Timeline(next);
        ripples.restart(next, timeline);
        butterflies.restart(next);
        shockwaves.restart(next, timeline);
    }

    /** Moves the clock on without playing the ticks between. */
    public void skipTo(double seconds) {
        effects.forEach(effect -> effect.skipTo(seconds));
    }

    /** An event whose time has passed happens in the next tick. */
    public void add(Event event) {
        if (event instanceof Drop drop) {
            ripples.add(drop);
        } else if (event instanceof Stroke stroke) {
            ripples.add(stroke);
        } else if (event instanceof Shockwave wave) {
            shockwaves.add(wave);
        } else {
            cues.add((Change) event);
        }
    }

    /** Runs the ticks up to {@code until}, but no more than {@code mostTicks}. Returns whether it got there. */
    public boolean advance(Commands cmd, double until, long mostTicks) {
        hand.sweep(time(), until);
        Frame frame = new Home.Lent(cmd);
        long left = mostTicks;
        do {
            // Built before any tick, as drawing would, so that what plays never depends on which frames are drawn.
            ripples(cmd);
            flock(cmd);
            Boat afloat = boat(cmd);
            double rate = ripples.rate();
            double stop = Math.max(time(), Math.min(until, cues.nextTime()));
            for (long tick = ripples.ticks + 1; tick <= Ticks.at(stop, rate); tick++) {
                if (left-- == 0) {
                    return false;
                }
                if (afloat != null) {
                    Vec2 tow = scene().get(Settings.AUTOPLAY) ? Autoplay.tow(tick / rate) : hand.tow();
                    afloat.tick(tow, 1 / rate, ripples.splats());
                }
                advanceEffects(frame, Math.min(stop, tick / rate));
            }
            advanceEffects(frame, stop);
        } while (cues.applyNext(this));
        return true;
    }

    public Ripples ripples(Commands cmd) {
        return ripples.ripples(cmd);
    }

    /** Null while no butterfly shows. */
    public @Nullable Flock flock(Commands cmd) {
        return butterflies.flock(cmd);
    }

    /** Width over height of the frame that positions in the frame refer to. */
    public void setAspect(double aspect) {
        this.aspect = aspect;
    }

    public PointerInput hand() {
        return hand;
    }

    Image surface(Commands cmd) {
        return ripples.surface(cmd);
    }

    ButterflyPlayer butterflies() {
        return butterflies;
    }

    ShockwavePlayer shockwaves() {
        return shockwaves;
    }

    ShoreMap shore(Commands cmd) {
        return ripples.shore(cmd);
    }

    /** Null unless the scene is drawn as one. */
    @Nullable
    Garden garden(Commands cmd) {
        Scene scene = scene();
        Shore outline = shore(cmd).shore();
        return Garden.shows(scene)
                ? garden.get(cmd, List.of(outline, Garden.key(scene)), owner -> new Garden(scene, outline))
                : null;
    }

    Garden.@Nullable Pose boatPose(Commands cmd) {
        Boat afloat = boat(cmd);
        return afloat == null ? null : afloat.pose(sinceTick() * ripples.rate());
    }

    double sinceTick() {
        return ripples.sinceTick();
    }

    Camera camera() {
        return new Camera(scene(), aspect);
    }

    /** Where a point of the frame falls on the plane of the pond. */
    Optional<Vec2> pick(Vec2 inFrame) {
        return camera().pick(inFrame);
    }

    private void advanceEffects(Frame frame, double seconds) {
        for (Player effect : effects) {
            effect.advanceTo(frame, Math.max(effect.time, seconds));
        }
    }

    private @Nullable Boat boat(Commands cmd) {
        Garden pond = garden(cmd);
        Boat afloat = pond == null || !scene().get(Garden.BOAT)
                ? null
                : boat.get(cmd, List.of(ripples.restarts, pond), owner -> new Boat(pond));
        hand.see(afloat);
        return afloat;
    }

    /** Scattered butterflies touch the water, so a recording pins the shape of the frame that it was made in. */
    private Surroundings surroundings(Commands cmd, double now) {
        Scene scene = scene();
        Camera camera = new Camera(scene, scene.has(View.ASPECT) ? scene.get(View.ASPECT) : aspect);
        List<Surroundings.Blast> blasts = new ArrayList<>();
        for (Shockwave wave : shockwaves.liveAt(now)) {
            camera.pick(wave.at()).ifPresent(at -> blasts.add(new Surroundings.Blast(at, now - wave.time())));
        }
        Garden pond = garden(cmd);
        return new Surroundings(
                now, pond == null ? List.of() : pond.perches(), obstacles(cmd), hand.onPond(), blasts, camera.eye());
    }

    private List<Surroundings.Obstacle> obstacles(Commands cmd) {
        if (Mesh.shows(scene())) {
            double radius = Mesh.radius(scene());
            return List.of(new Surroundings.Obstacle(0, 0, radius, radius));
        }
        Garden pond = garden(cmd);
        if (pond == null) {
            return List.of();
        }
        List<Surroundings.Obstacle> all = new ArrayList<>(thickets.get(cmd, pond, owner -> thickets(pond)));
        Boat afloat = boat(cmd);
        if (afloat != null) {
            all.add(0, afloat.obstacle());
        }
        return all;
    }

    private List<Surroundings.Obstacle> thickets(Garden pond) {
        return PlantBounds.of(pond, scene().get(Settings.SEED)).stream()
                .map(it -> new Surroundings.Obstacle(it.x(), it.z(), it.radius(), it.height()))
                .toList();
    }
}
