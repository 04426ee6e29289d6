package dev.ripplewing.ripple;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.GpuException;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.ShoreMap;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The ripple effect: splats go in, ticks pass, and a surface map comes out. Waves outlast any change of parameters. */
public final class Ripples {
    /** What a solver is built for. It takes any other change itself. */
    private record Key(Water.Solver solver, Size grid) {}

    private record Parts(Solver solver, SplatPass splats) {}

    private final Cached<Parts> built;
    private final SurfaceMap surface;
    private RippleParameters parameters;
    private ShoreMap shore;

    /** Null after a change has failed halfway. The next one then starts from flat water. */
    private @Nullable Parts parts;

    public Ripples(Owner owner, Commands cmd, RippleParameters parameters, ShoreMap shore) {
        this.parameters = parameters;
        this.shore = shore;
        built = new Cached<>(owner);
        surface = new SurfaceMap(owner, cmd.device());
        configure(cmd, parameters, shore);
    }

    /** Plays on with other parameters. The waves keep their places on the water, and their heights. */
    public void configure(Commands cmd, RippleParameters next, ShoreMap nextShore) {
        Parts old = parts;
        parts = null;
        if (old == null) {
            built.clear(cmd);
        }
        Parts wanted = built.get(cmd, new Key(next.solver(), next.domain().grid()), owner -> {
            Solver solver = Solvers.create(owner, cmd, next, nextShore);
            if (old != null) {
                // The old solver is retired, and so lasts until this submission has finished.
                Owner scratch = new Owner();
                cmd.retire(scratch);
                solver.load(scratch, cmd, old.solver().save(scratch, cmd));
            }
            return new Parts(solver, new SplatPass(owner, cmd.device(), solver));
        });
        wanted.solver().configure(cmd, next, nextShore);
        parts = wanted;
        parameters = next;
        shore = nextShore;
    }

    public Solver solver() {
        return parts().solver();
    }

    /** {@code touches} are splats that the GPU made, laid out as in include/touch.glsl. */
    public void tick(Commands cmd, SplatBatch splats, List<Buffer> touches) {
        checkFinite();
        Solver solver = solver();
        solver.configure(cmd, parameters, shore);
        splats.discardDropsOnLand(shore.shore());
        if (parameters.domain().wraps()) {
            splats.wrap(parameters.domain());
        }
        parts().splats().record(cmd, splats, parameters.domain());
        for (Buffer slots : touches) {
            parts().splats().record(cmd, slots, parameters.domain());
        }
        cmd.pass("propagate", () -> solver.propagate(cmd));
    }

    /** The surface map, a fraction of a tick after the last one, with its heights multiplied by {@code gain}. */
    public Image surface(Commands cmd, double tickFraction, double gain) {
        checkFinite();
        return surface.record(cmd, solver(), parameters.domain(), tickFraction, gain);
    }

    /**
     * Records a copy of the heights after the last tick. Call the result once the submission has finished, and before
     * closing {@code owner}; it throws if any is not finite.
     */
    public Supplier<Heights> download(Owner owner, Commands cmd) {
        return download(owner, cmd, solver().field());
    }

    /** The same for heights that were made from the solver's. */
    public static Supplier<Heights> download(Owner owner, Commands cmd, Field field) {
        Supplier<Heights> copy = field.download(owner, cmd);
        return () -> {
            Heights heights = copy.get();
            for (float metres : heights.metres()) {
                if (!Float.isFinite(metres)) {
                    throw notFinite();
                }
            }
            return heights;
        };
    }

    /** Throws if a surface map that the GPU has finished held a height that is not finite. It never waits. */
    public void checkFinite() {
        if (surface.sawNotFinite()) {
            throw notFinite();
        }
    }

    private Parts parts() {
        return requireNonNull(parts, "the last call of configure failed");
    }

    private static GpuException notFinite() {
        return new GpuException("the water's heights are no longer finite numbers."
                + " Use lower drops, strokes and rain, or try another --device");
    }
}
