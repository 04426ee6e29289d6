package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Water;
import java.util.List;

/** The ripple effect: splats go in, ticks pass, and a surface map comes out. */
public final class Ripples {
    private final Solver solver;
    private final SplatPass splat;
    private final SurfaceMap surface;

    public Ripples(Owner owner, Commands cmd, Scene scene) {
        solver = chooseSolver(owner, cmd, scene);
        splat = new SplatPass(owner, cmd.device(), solver.field());
        surface = new SurfaceMap(owner, cmd, solver.field());
    }

    /** The settings that an instance is built for. All others may change from tick to tick. */
    public static Object key(Scene scene) {
        return List.of(scene.get(Water.SOLVER), scene.get(Water.KERNEL), scene.get(Water.GRID));
    }

    public static Solver chooseSolver(Owner owner, Commands cmd, Scene scene) {
        Size grid = scene.get(Water.GRID);
        return KernelShape.choose(cmd.device().facts(), grid)
                .filter(shape -> scene.get(Water.KERNEL) == Water.Kernel.AUTO)
                .<Solver>map(shape -> new TunedKernel(owner, cmd, grid, shape))
                .orElseGet(() -> new PlainKernel(owner, cmd, grid));
    }

    public Field field() {
        return solver.field();
    }

    public void tick(Commands cmd, Scene scene, SplatBatch splats) {
        splat.record(cmd, splats, solver.field(), null, scene.get(Water.SIZE));
        cmd.pass("propagate", () -> solver.propagate(cmd, scene, null));
    }

    public Image surface(Commands cmd, Scene scene) {
        float gain = scene.get(Water.ENABLED) ? 1 : 0;
        cmd.pass("surface", () -> surface.record(cmd, solver.field(), scene.get(Water.SIZE), gain));
        return surface.image();
    }
}
