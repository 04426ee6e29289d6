package dev.ripplewing.frame;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.ButterflyEffect;
import dev.ripplewing.Frame;
import dev.ripplewing.RippleEffect;
import dev.ripplewing.VulkanImage;
import dev.ripplewing.gpu.*;
import dev.ripplewing.ripple.HeightProbe;
import dev.ripplewing.ripple.NormalMap;
import dev.ripplewing.ripple.Ripples;
import dev.ripplewing.ripple.SplatBatch;
import dev.ripplewing.scene.*;
import dev.ripplewing.view.ShoreMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ripples as they play: a timeline's splats go in, tick by tick, and maps of the surface come out. */
public final class RipplePlayer extends Player implements RippleEffect {
    private final Cached<Ripples> ripples = new Cached<>(owner);
    private final Cached<ShoreMap> shore = new Cached<>(owner);
    private final Cached<NormalMap> normalMap = new Cached<>(owner);
    private final Cached<HeightProbe> gauge = new Cached<>(owner);
    private final SplatBatch splats = new SplatBatch();
    private Timeline timeline;
    private @Nullable ButterflyPlayer butterflies;

    // Null until they have been checked against the present settings.
    private @Nullable Ripples built;
    private @Nullable ShoreMap shoreMap;

    // Each is made when it is first asked for, and is null again once the water has moved on.
    private @Nullable Image surface;
    private @Nullable Image normals;

    public RipplePlayer(Guest home, Scene scene) {
        this(home, scene, new Timeline(requireNonNull(scene, "scene")));
    }

    RipplePlayer(Home home, Scene scene, Timeline timeline) {
        super(home, scene);
        Water.check(scene);
        this.timeline = timeline;
    }

    @Override
    public void change(Scene settings) {
        Water.check(requireNonNull(settings, "settings"));
        super.change(settings);
        built = null;
        shoreMap = null;
        forgetMaps();
    }

    @Override
    public void advanceTo(Frame frame, double seconds) {
        forgetMaps();
        super.advanceTo(frame, seconds);
    }

    @Override
    public void add(Drop drop) {
        checkOpen();
        requireNonNull(requireNonNull(drop, "drop").shape(), "the drop's shape");
        timeline.add(drop);
    }

    @Override
    public void add(Stroke stroke) {
        checkOpen();
        timeline.add(requireNonNull(stroke, "stroke"));
    }

    @Override
    public void feel(ButterflyEffect flock) {
        checkOpen();
        if (!(requireNonNull(flock, "flock") instanceof ButterflyPlayer player && player.home.equals(home))) {
            throw new IllegalArgumentException("the flock must come from the same Ripplewing as the ripples");
        }
        player.checkOpen();
        butterflies = player;
    }

    @Override
    public VulkanImage heights(Frame frame) {
        Commands cmd = commands(frame);
        return Loans.lend(cmd, surface(cmd));
    }

    @Override
    public VulkanImage normals(Frame frame) {
        Commands cmd = commands(frame);
        if (normals == null) {
            Image source = surface(cmd);
            NormalMap map = normalMap.get(cmd, source.spec(), it -> new NormalMap(it, cmd.device(), source.spec()));
            normals = map.record(cmd, source);
            Loans.lend(cmd, source); // the host may hold it already
        }
        return Loans.lend(cmd, normals);
    }

    @Override
    public void measure(Frame frame, List<Vec2> points, float[] metres) {
        Commands cmd = commands(frame);
        if (requireNonNull(metres, "metres").length
                < requireNonNull(points, "points").size()) {
            throw new IllegalArgumentException(
                    "there are " + points.size() + " points, and room for " + metres.length + " heights");
        }
        for (Vec2 point : points) {
            if (!Float.isFinite((float) point.x()) || !Float.isFinite((float) point.y())) {
                throw new IllegalArgumentException("a point must be finite, not " + point);
            }
        }
        if (!points.isEmpty()) {
            Image source = surface(cmd);
            gauge.get(cmd, cmd.device(), it -> new HeightProbe(it, cmd.device()))
                    .record(cmd, source, points, metres);
            Loans.lend(cmd, source); // the host may hold it already
        }
    }

    void restart(Scene next, Timeline events) {
        restart(next);
        timeline = events;
        splats.clear();
    }

    /** What is added here goes in with the next tick. */
    SplatBatch splats() {
        return splats;
    }

    Ripples ripples(Commands cmd) {
        if (built == null) {
            MemoryEstimate.check(cmd.device().facts(), scene);
            shore(cmd); // a bad mask is refused even if no tick runs
            built = ripples.get(cmd, List.of(restarts, Ripples.key(scene)), it -> new Ripples(it, cmd, scene));
        }
        return built;
    }

    ShoreMap shore(Commands cmd) {
        if (shoreMap == null) {
            shoreMap = shore.get(cmd, ShoreMap.key(scene), it -> ShoreMap.of(it, cmd, scene));
        }
        return shoreMap;
    }

    /** Heights and slopes, as ripple/surface.comp lays them out. */
    Image surface(Commands cmd) {
        if (surface == null) {
            surface = ripples(cmd).surface(cmd, scene, sinceTick() * rate());
        }
        return surface;
    }

    @Override
    void tick(Commands cmd) {
        Buffer touches = butterflies == null ? null : butterflies.takeTouches();
        try {
            timeline.play(scene, ticks - 1, splats);
            if (scene.get(Water.ENABLED)) {
                ripples(cmd).tick(cmd, scene, shore(cmd), splats, touches);
            }
        } finally {
            splats.clear();
        }
    }

    private void forgetMaps() {
        surface = null;
        normals = null;
    }
}
