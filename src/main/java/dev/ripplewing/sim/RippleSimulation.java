package dev.ripplewing.sim;

import dev.ripplewing.basin.Basin;
import dev.ripplewing.basin.Forcing;
import dev.ripplewing.basin.WaterProbe;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.media.Heights;
import dev.ripplewing.ripple.BasinSolver;
import dev.ripplewing.ripple.HeightProbe;
import dev.ripplewing.ripple.NormalMap;
import dev.ripplewing.ripple.RippleParameters;
import dev.ripplewing.ripple.Ripples;
import dev.ripplewing.ripple.SplatBatch;
import dev.ripplewing.ripple.WaterSampler;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shoal;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.ShoreMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The water as it plays: splats go in, tick by tick, and maps of the surface come out. */
public final class RippleSimulation {
    private final Clock clock;
    private final Cached<Ripples> ripples;
    private final Bathymetry bathymetry;
    private final Cached<WaterSampler> sampler;
    private final Cached<NormalMap> normalMap;
    private final Cached<HeightProbe> probe;
    private Scene scene;

    /** Part of the cache key, so that a restart builds the state anew. */
    private int restarts;

    /** Null until it has been checked against the present settings. */
    private @Nullable Ripples built;

    // Each is made when it is first asked for, and is null again once the water has moved on.
    private @Nullable Image surface;
    private @Nullable Image normals;

    RippleSimulation(Owner owner, Clock clock, Scene scene, boolean gardenShapesBed) {
        this.clock = clock;
        this.scene = scene;
        ripples = new Cached<>(owner);
        bathymetry = new Bathymetry(owner, scene, gardenShapesBed);
        sampler = new Cached<>(owner);
        normalMap = new Cached<>(owner);
        probe = new Cached<>(owner);
    }

    public Ripples ripples(Commands cmd) {
        if (built == null) {
            MemoryEstimate.check(cmd.device().facts(), scene);
            ShoreMap land = shore(cmd);
            RippleParameters parameters = RippleSettings.parameters(scene, bathymetry.bed(cmd));
            Ripples playing = ripples.get(cmd, restarts, owner -> new Ripples(owner, cmd, parameters, land));
            playing.configure(cmd, parameters, land);
            built = playing;
        }
        return built;
    }

    /** The heights after the last whole tick. Call the result once the submission has finished. */
    public Supplier<Heights> download(Owner owner, Commands cmd) {
        return ripples(cmd).download(owner, cmd);
    }

    /** Throws if a finished submission has shown the water not to be finite. Ticks and maps check this themselves. */
    public void checkFinite() {
        if (built != null) {
            built.checkFinite();
        }
    }

    public ShoreMap shore(Commands cmd) {
        return bathymetry.shore(cmd);
    }

    public Bathymetry bathymetry() {
        return bathymetry;
    }

    /** Null while another solver runs. */
    public @Nullable Basin basin(Commands cmd) {
        return ripples(cmd).solver() instanceof BasinSolver solver ? solver.basin() : null;
    }

    /** The water at some points after the last tick. {@code results} is called once the submission has finished. */
    public void sample(Commands cmd, List<Vec2> points, Consumer<List<WaterProbe.Reading>> results) {
        sampler.get(cmd, cmd.device(), owner -> new WaterSampler(owner, cmd.device()))
                .record(cmd, ripples(cmd).solver(), scene.get(Water.SIZE), points, results);
    }

    /** Heights and slopes now, as ripple/surface.comp lays them out. */
    public Image surface(Commands cmd) {
        if (surface == null) {
            surface = ripples(cmd).surface(cmd, clock.tickFraction(), RippleSettings.relief(scene));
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

    void setDepths(@Nullable Heights depths) {
        bathymetry.setDepths(depths);
        built = null;
    }

    void setShoals(List<Shoal> shoals) {
        if (bathymetry.setShoals(shoals)) {
            built = null;
        }
    }

    /** For the next tick. Only the basin feels it. */
    void force(Commands cmd, Forcing forcing) {
        if (ripples(cmd).solver() instanceof BasinSolver solver) {
            solver.force(forcing);
        }
    }

    void change(Scene settings) {
        scene = settings;
        built = null;
        bathymetry.change(settings);
        forgetMaps();
    }

    void restart() {
        restarts++;
        change(scene);
    }

    /** {@code touches} are splats that the GPU made. */
    void tick(Commands cmd, SplatBatch splats, List<Buffer> touches) {
        if (scene.get(Water.ENABLED)) {
            ripples(cmd).tick(cmd, splats, touches);
        }
    }

    void forgetMaps() {
        surface = null;
        normals = null;
    }
}
