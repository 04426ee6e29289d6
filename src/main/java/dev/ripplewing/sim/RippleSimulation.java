package dev.ripplewing.sim;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.ripple.Field;
import dev.ripplewing.ripple.HeightProbe;
import dev.ripplewing.ripple.NormalMap;
import dev.ripplewing.ripple.Ripples;
import dev.ripplewing.ripple.SplatBatch;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.ShoreMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The water as it plays: splats go in, tick by tick, and maps of the surface come out. */
public final class RippleSimulation {
    private final Clock clock;
    private final Cached<Ripples> ripples;
    private final Cached<ShoreMap> shore;
    private final Cached<NormalMap> normalMap;
    private final Cached<HeightProbe> probe;
    private Scene scene;

    /** Part of the cache key, so that a restart builds the state anew. */
    private int restarts;

    // Null until they have been checked against the present settings.
    private @Nullable Ripples built;
    private @Nullable ShoreMap shoreMap;

    /** The last that was built. */
    private @Nullable Shore lastShore;

    // Each is made when it is first asked for, and is null again once the water has moved on.
    private @Nullable Image surface;
    private @Nullable Image normals;

    RippleSimulation(Owner owner, Clock clock, Scene scene) {
        this.clock = clock;
        this.scene = scene;
        ripples = new Cached<>(owner);
        shore = new Cached<>(owner);
        normalMap = new Cached<>(owner);
        probe = new Cached<>(owner);
    }

    public Ripples ripples(Commands cmd) {
        if (built == null) {
            MemoryEstimate.check(cmd.device().facts(), scene);
            shore(cmd); // a bad mask is refused even if no tick runs
            built = ripples.get(cmd, List.of(restarts, Ripples.key(scene)), it -> new Ripples(it, cmd, scene));
        }
        return built;
    }

    /** The heights after the last whole tick. */
    public Field field(Commands cmd) {
        return ripples(cmd).field();
    }

    public ShoreMap shore(Commands cmd) {
        if (shoreMap == null) {
            shoreMap = shore.get(cmd, ShoreMap.key(scene), it -> ShoreMap.of(it, cmd, scene));
            lastShore = shoreMap.shore();
        }
        return shoreMap;
    }

    /** Heights and slopes now, as ripple/surface.comp lays them out. */
    public Image surface(Commands cmd) {
        if (surface == null) {
            surface = ripples(cmd).surface(cmd, scene, clock.tickFraction());
        }
        return surface;
    }

    /** The unit normals of {@link #surface}. */
    public Image normals(Commands cmd) {
        if (normals == null) {
            Image source = surface(cmd);
            NormalMap map = normalMap.get(cmd, source.spec(), it -> new NormalMap(it, cmd.device(), source.spec()));
            normals = map.record(cmd, source);
        }
        return normals;
    }

    /** Fills {@code metres} with the heights of {@link #surface} at some points, once the submission has finished. */
    public void measure(Commands cmd, List<Vec2> points, float[] metres) {
        probe.get(cmd, cmd.device(), it -> new HeightProbe(it, cmd.device())).record(cmd, surface(cmd), points, metres);
    }

    /** Whether a drop there is discarded. */
    boolean isLand(Vec2 at) {
        return lastShore != null && lastShore.distance(at.x(), at.y()) <= 0;
    }

    void change(Scene settings) {
        scene = settings;
        built = null;
        shoreMap = null;
        forgetMaps();
    }

    void restart() {
        restarts++;
        change(scene);
    }

    /** {@code touches} are splats that the GPU made. */
    void tick(Commands cmd, SplatBatch splats, List<Buffer> touches) {
        if (scene.get(Water.ENABLED)) {
            ripples(cmd).tick(cmd, scene, shore(cmd), splats, touches);
        }
    }

    void forgetMaps() {
        surface = null;
        normals = null;
    }
}
