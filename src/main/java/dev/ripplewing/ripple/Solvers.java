package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Size;
import dev.ripplewing.view.ShoreMap;

/** The list of solvers. */
public final class Solvers {
    private Solvers() {}

    /** With flat water, and already configured. */
    public static Solver create(Owner owner, Commands cmd, RippleParameters parameters, ShoreMap shore) {
        Size grid = parameters.domain().grid();
        return switch (parameters.solver()) {
            case CLASSIC ->
                new ClassicSolver(
                        owner,
                        cmd,
                        parameters,
                        shore,
                        KernelShape.choose(cmd.device().facts(), grid).orElse(null));
            case PHYSICAL -> new PhysicalSolver(owner, cmd, parameters, shore);
            case BASIN -> new BasinSolver(owner, cmd, parameters);
        };
    }

    /** The least GPU memory that a solver takes, in bytes. */
    public static long bytes(RippleParameters parameters, boolean hasLand) {
        int mask = hasLand || parameters.domain().absorbing() ? 1 : 0;
        int fields =
                switch (parameters.solver()) {
                    case CLASSIC -> ClassicSolver.fields(parameters.classic()) + mask;
                    case PHYSICAL -> SpectralField.FIELDS + mask;
                    case BASIN -> BasinSolver.FIELDS;
                };
        return parameters.domain().grid().area() * Float.BYTES * fields;
    }
}
