package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.ShoreMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ripple effect: splats go in, ticks pass, and a surface map comes out. */
public final class Ripples {
    private final Solver solver;
    private final KeepMask keepMask;
    private final SplatPass splat;
    private final SurfaceMap surface;

    public Ripples(Owner owner, Commands cmd, Scene scene) {
        solver = chooseSolver(owner, cmd, scene);
        keepMask = new KeepMask(owner);
        splat = new SplatPass(owner, cmd.device(), solver);
        surface = new SurfaceMap(owner, cmd, solver.field());
    }

    /** The settings that an instance is built for. All others may change from tick to tick. */
    public static Object key(Scene scene) {
        return List.of(scene.get(Water.SOLVER), scene.get(Water.KERNEL), scene.get(Water.GRID));
    }

    public static Solver chooseSolver(Owner owner, Commands cmd, Scene scene) {
        Size grid = scene.get(Water.GRID);
        if (scene.get(Water.SOLVER) == Water.Solver.PHYSICAL) {
            return new PhysicalSolver(owner, cmd, grid);
        }
        return KernelShape.choose(cmd.device().facts(), grid)
                .filter(shape -> scene.get(Water.KERNEL) == Water.Kernel.AUTO)
                .<Solver>map(shape -> new TunedKernel(owner, cmd, grid, shape))
                .orElseGet(() -> new PlainKernel(owner, cmd, grid));
    }

    public Field field() {
        return solver.field();
    }

    /** {@code touches} are splats that the GPU made, laid out as in include/touch.glsl. */
    public void tick(Commands cmd, Scene scene, ShoreMap shore, SplatBatch splats, @Nullable Buffer touches) {
        Field keep = keepMask.get(cmd, scene, shore, solver.field());
        splats.discardDropsOnLand(shore.shore());
        splat.record(cmd, splats, keep, scene.get(Water.SIZE));
        if (touches != null) {
            splat.record(cmd, touches, keep, scene.get(Water.SIZE));
        }
        cmd.pass("propagate", () -> solver.propagate(cmd, scene, keep));
    }

    /** The surface map, a fraction of a tick after the last one. */
    public Image surface(Commands cmd, Scene scene, double tickFraction) {
        cmd.pass("surface", () -> surface.record(cmd, solver, scene, tickFraction));
        return surface.image();
    }
}
