package dev.ripplewing.sim;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.basin.Basin;
import dev.ripplewing.basin.Forcing;
import dev.ripplewing.basin.Sea;
import dev.ripplewing.basin.WaterProbe;
import dev.ripplewing.basin.WorldBed;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.media.Heights;
import dev.ripplewing.ripple.BasinSolver;
import dev.ripplewing.ripple.Domain;
import dev.ripplewing.ripple.Field;
import dev.ripplewing.ripple.HeightProbe;
import dev.ripplewing.ripple.RippleParameters;
import dev.ripplewing.ripple.Ripples;
import dev.ripplewing.ripple.SeaDepths;
import dev.ripplewing.ripple.SeaSurface;
import dev.ripplewing.ripple.SplatBatch;
import dev.ripplewing.ripple.WakeFoam;
import dev.ripplewing.ripple.WaterSampler;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Shoal;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.scene.Wind;
import dev.ripplewing.view.ShoreMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The water as it plays: splats and the wind go in, tick by tick, and maps of the surface come out. */
public final class RippleSimulation {
    private final Clock clock;
    private final GridWindow window;
    private final Bathymetry bathymetry;
    private final SurfaceMaps maps;
    private final Cached<Ripples> ripples;
    private final Cached<WakeFoam> foams;
    private final Cached<WaterSampler> sampler;
    private final Cached<HeightProbe> probe;
    private Scene scene;

    /** Part of the cache key, so that a restart builds the state anew. */
    private int restarts;

    /** Null until it has been checked against the present settings. */
    private @Nullable Ripples built;

    private @Nullable Sea sea;
    private @Nullable WakeFoam foam;

    RippleSimulation(Owner owner, Clock clock, Scene scene, GridWindow window, Bathymetry bathymetry) {
        this.clock = clock;
        this.scene = scene;
        this.window = window;
        this.bathymetry = bathymetry;
        maps = new SurfaceMaps(owner, this);
        ripples = new Cached<>(owner);
        foams = new Cached<>(owner);
        sampler = new Cached<>(owner);
        probe = new Cached<>(owner);
    }

    public Ripples ripples(Commands cmd) {
        if (built == null) {
            MemoryEstimate.check(cmd.device().facts(), scene);
            ShoreMap land = shore(cmd);
            RippleParameters parameters = RippleSettings.parameters(scene, bathymetry.floor(cmd));
            Ripples playing = ripples.get(cmd, restarts, owner -> new Ripples(owner, cmd, parameters, land));
            playing.configure(cmd, parameters, land);
            Size grid = scene.get(Water.GRID);
            boolean foaming = playing.solver() instanceof BasinSolver && scene.get(Water.FOAM) > 0;
            foam = foaming ? foams.get(cmd, List.of(grid, restarts), owner -> new WakeFoam(owner, cmd, grid)) : null;
            changeSea(cmd);
            built = playing;
        }
        return built;
    }

    /** The heights after the last whole tick, with the wind's. Call the result once the submission has finished. */
    public Supplier<Heights> download(Owner owner, Commands cmd) {
        Field field = ripples(cmd).solver().field();
        boolean windy = sea(cmd).hasWaves() && scene.get(Water.ENABLED);
        return Ripples.download(
                owner,
                cmd,
                windy ? maps.seaSurface(cmd).heights(owner, cmd, seaAt(cmd, clock.tickTime()), field) : field);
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

    public SurfaceMaps maps() {
        return maps;
    }

    /** Short for that of {@link #maps}. */
    public Image surface(Commands cmd) {
        return maps.surface(cmd);
    }

    public Sea sea(Commands cmd) {
        ripples(cmd);
        return requireNonNull(sea);
    }

    /** Null while another solver runs. */
    public @Nullable Basin basin(Commands cmd) {
        return ripples(cmd).solver() instanceof BasinSolver solver ? solver.basin() : null;
    }

    /**
     * The water at some positions on the grid after the last tick. Beyond the grid, open water has only the wind's
     * waves. {@code results} is called once the submission has finished.
     */
    public void sample(Commands cmd, List<Vec2> points, Consumer<List<WaterProbe.Reading>> results) {
        var addition =
                new SeaReadings(scene, sea(cmd), window.centre(), clock.tickTime(), bathymetry.deepest(cmd), points);
        sampler.get(cmd, cmd.device(), owner -> new WaterSampler(owner, cmd.device()))
                .record(
                        cmd,
                        ripples(cmd).solver(),
                        scene.get(Water.SIZE),
                        points,
                        readings -> results.accept(addition.addTo(readings)));
    }

    /** Fills {@code metres} with the heights of {@link #surface} at some points, once the submission has finished. */
    public void measure(Commands cmd, List<Vec2> points, float[] metres) {
        probe.get(cmd, cmd.device(), it -> new HeightProbe(it, cmd.device())).record(cmd, surface(cmd), points, metres);
    }

    Image rippleSurface(Commands cmd) {
        return ripples(cmd).surface(cmd, clock.tickFraction(), RippleSettings.relief(scene));
    }

    /** Ripples and bodies are drawn between the last two ticks, so the sea is too. */
    SeaSurface.Moment seaAsDrawn(Commands cmd) {
        return seaAt(cmd, clock.time() - 1 / clock.rate());
    }

    @Nullable
    Image wakeFoam() {
        return foam == null ? null : foam.cover();
    }

    /** After the bathymetry has been given other depths. */
    void rebuild() {
        built = null;
        maps.forget();
    }

    void setShoals(List<Shoal> shoals) {
        if (bathymetry.setShoals(shoals)) {
            rebuild();
        }
    }

    /** For the next tick. Only the basin feels it. */
    void force(Commands cmd, Forcing forcing) {
        if (ripples(cmd).solver() instanceof BasinSolver solver) {
            solver.force(forcing);
        }
    }

    /** Only the basin can leave its waves where they are. {@code obstacles} are on the grid as it now stands. */
    void move(Commands cmd, GridWindow.Move move, Map<Object, Obstacle.Shape> obstacles) {
        if (requireNonNull(built).solver() instanceof BasinSolver solver) {
            solver.moveBy(cmd, move.columns(), move.rows(), obstacles);
            if (foam != null) {
                solver.basin().transport().shiftAlong(cmd, foam.cover(), move.columns(), move.rows());
            }
        }
        maps.forget();
    }

    void change(Scene settings) {
        scene = settings;
        bathymetry.change(settings);
        rebuild();
    }

    /** Keeps the wind's waves as they are while the clock goes back. */
    void rewindSea(double seconds) {
        sea = sea == null ? null : sea.earlierBy(seconds);
    }

    void restart() {
        restarts++;
        sea = null;
        change(scene);
    }

    /** {@code touches} are splats that the GPU made. */
    void tick(Commands cmd, SplatBatch splats, List<Buffer> touches) {
        if (!scene.get(Water.ENABLED)) {
            return;
        }
        ripples(cmd).tick(cmd, splats, touches);
        WakeFoam wake = foam;
        if (wake != null && ripples(cmd).solver() instanceof BasinSolver solver) {
            cmd.pass("foam", () -> wake.afterTick(cmd, solver, RippleSettings.current(scene), scene.get(Water.FOAM)));
        }
    }

    private void changeSea(Commands cmd) {
        var wanted = new Sea.Parameters(
                scene.get(Wind.SPEED),
                Math.toRadians(scene.get(Wind.DIRECTION)),
                scene.get(Wind.FETCH),
                bathymetry.deepest(cmd),
                RippleSettings.medium(scene).liquid(),
                RippleSettings.current(scene),
                scene.get(Settings.SEED));
        if (sea == null || !sea.parameters().equals(wanted)) {
            sea = sea == null ? new Sea(wanted, window.start()) : sea.changedTo(wanted, window.centre(), clock.time());
        }
    }

    private SeaSurface.Moment seaAt(Commands cmd, double time) {
        Domain domain = RippleSettings.domain(scene);
        WorldBed bed = bathymetry.worldBed(cmd);
        Basin basin = basin(cmd);
        SeaDepths depths = bed != null
                ? SeaDepths.of(bed, domain, window.offset())
                : SeaDepths.overGrid(
                        basin == null ? shore(cmd).image() : basin.depth(),
                        domain.metres(),
                        bathymetry.deepest(cmd),
                        basin == null);
        return new SeaSurface.Moment(
                sea(cmd).upload(cmd, window.centre(), time),
                depths,
                domain.metres(),
                scene.get(Wind.SPEED),
                RippleSettings.relief(scene),
                scene.get(Water.FOAM),
                Water.isOpen(scene) && !Garden.shows(scene));
    }
}
