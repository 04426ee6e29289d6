package dev.ripplewing.frame;

import dev.ripplewing.butterfly.Flock;
import dev.ripplewing.butterfly.Surroundings;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.ripple.Ripples;
import dev.ripplewing.ripple.SplatBatch;
import dev.ripplewing.scene.*;
import dev.ripplewing.view.ShoreMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A scene as it plays: the clock, the water and the flock. It records into command buffers and never submits. */
public final class World {
    private final Cached<Ripples> ripples;
    private final Cached<Flock> flock;
    private final Cached<ShoreMap> shore;
    private final Cached<Garden> garden;
    private final Cached<Boat> boat;
    private final SplatBatch splats = new SplatBatch();
    private final Hand hand = new Hand(this);
    private final Map<Shockwave, Scene> origins = new HashMap<>();
    private double aspect = 16.0 / 9;
    private Scene scene;
    private Timeline timeline;
    private long tick;
    private double time;

    /** Part of each cache key, so that a restart builds the state anew. */
    private int restarts;

    public World(Owner owner, Scene scene) {
        Water.check(scene);
        this.scene = scene;
        timeline = new Timeline(scene);
        ripples = new Cached<>(owner);
        flock = new Cached<>(owner);
        shore = new Cached<>(owner);
        garden = new Cached<>(owner);
        boat = new Cached<>(owner);
    }

    public Scene scene() {
        return scene;
    }

    /** Seconds from the start. */
    public double time() {
        return time;
    }

    /** Takes over another scene's settings, and plays on. */
    public void change(Scene settings) {
        Water.check(settings);
        if (!settings.get(Settings.TICK_RATE).equals(scene.get(Settings.TICK_RATE))) {
            tick = Ticks.at(time, settings.get(Settings.TICK_RATE));
        }
        List<Shockwave> live = timeline.shockwavesAt(time, scene.get(Distortion.LIFETIME));
        origins.keySet().retainAll(live);
        live.forEach(wave -> origins.putIfAbsent(wave, scene));
        scene = settings;
    }

    public void restart(Scene next) {
        Water.check(next);
        scene = next;
        timeline = new Timeline(next);
        origins.clear();
        tick = 0;
        time = 0;
        restarts++;
    }

    /** Moves the clock on without playing the ticks between. */
    public void skipTo(double seconds) {
        time = seconds;
        tick = Ticks.at(seconds, scene.get(Settings.TICK_RATE));
    }

    /** An event whose time has passed happens in the next tick. */
    public void add(Event event) {
        timeline.add(event);
    }

    /** Runs the ticks up to {@code until}, but no more than {@code mostTicks}. Returns whether it got there. */
    public boolean advance(Commands cmd, double until, long mostTicks) {
        hand.sweep(time, until);
        double rate = scene.get(Settings.TICK_RATE);
        long due = Ticks.at(until, rate);
        for (long ran = 0; tick < due && ran < mostTicks; ran++) {
            tick(cmd);
        }
        time = tick >= due ? until : tick / rate;
        return tick >= due;
    }

    public Ripples ripples(Commands cmd) {
        shore(cmd); // a bad mask is refused even if no tick runs
        return ripples.get(cmd, List.of(restarts, Ripples.key(scene)), owner -> new Ripples(owner, cmd, scene));
    }

    ShoreMap shore(Commands cmd) {
        return shore.get(cmd, ShoreMap.key(scene), owner -> ShoreMap.of(owner, cmd, scene));
    }

    /** Null unless the scene is drawn as one. */
    @Nullable
    Garden garden(Commands cmd) {
        Shore outline = shore(cmd).shore();
        return Garden.shows(scene)
                ? garden.get(cmd, List.of(outline, Garden.key(scene)), owner -> new Garden(scene, outline))
                : null;
    }

    Garden.@Nullable Pose boatPose(Commands cmd) {
        Boat afloat = boat(cmd);
        return afloat == null ? null : afloat.pose(tickFraction());
    }

    private @Nullable Boat boat(Commands cmd) {
        Garden pond = garden(cmd);
        Boat afloat = pond == null || !scene.get(Garden.BOAT)
                ? null
                : boat.get(cmd, List.of(restarts, pond), owner -> new Boat(pond));
        hand.see(afloat);
        return afloat;
    }

    /** Null while no butterfly shows. */
    public @Nullable Flock flock(Commands cmd) {
        if (!scene.get(Butterflies.ENABLED) || scene.get(Butterflies.COUNT) == 0) {
            return null;
        }
        return flock.get(
                cmd, List.of(restarts, Flock.key(scene)), owner -> new Flock(owner, cmd, scene, surroundings(cmd)));
    }

    double tickFraction() {
        return sinceTick() * scene.get(Settings.TICK_RATE);
    }

    double sinceTick() {
        return Math.max(0, time - tick / scene.get(Settings.TICK_RATE));
    }

    List<Shockwave> shockwaves() {
        List<Shockwave> live = timeline.shockwavesAt(time, scene.get(Distortion.LIFETIME));
        return scene.get(Distortion.ENABLED) ? live : List.of();
    }

    /** The settings, and so the camera, as they were when a live shockwave began. */
    Scene origin(Shockwave wave) {
        return origins.getOrDefault(wave, scene);
    }

    /** Width over height of the frame that positions in the frame refer to. */
    public void setAspect(double aspect) {
        this.aspect = aspect;
    }

    public Hand hand() {
        return hand;
    }

    /** Where a point of the frame falls on the plane of the pond. */
    Optional<Vec2> pick(Vec2 inFrame) {
        return new Camera(scene, aspect).pick(inFrame);
    }

    private Surroundings surroundings(Commands cmd) {
        Garden pond = garden(cmd);
        double now = tick / scene.get(Settings.TICK_RATE);
        List<Surroundings.Blast> blasts = timeline.shockwavesAt(now, scene.get(Distortion.LIFETIME)).stream()
                .filter(wave -> scene.get(Distortion.ENABLED))
                .flatMap(wave -> pick(wave.at()).map(at -> new Surroundings.Blast(at, now - wave.time())).stream())
                .toList();
        return new Surroundings(now, pond == null ? List.of() : pond.perches(), hand.onPond(), blasts);
    }

    private void tick(Commands cmd) {
        splats.clear();
        timeline.play(scene, tick++, splats);

        Boat afloat = boat(cmd);
        if (afloat != null) {
            double seconds = 1 / scene.get(Settings.TICK_RATE);
            afloat.tick(scene.get(Settings.AUTOPLAY) ? Autoplay.tow(tick * seconds) : hand.tow(), seconds, splats);
        }
        Flock flying = flock(cmd);
        if (flying != null) {
            flying.tick(cmd, scene, surroundings(cmd));
        }
        if (scene.get(Water.ENABLED)) {
            ripples(cmd).tick(cmd, scene, shore(cmd), splats, flying == null ? null : flying.touches());
        }
    }
}
