package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Cached;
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
    /** All that depends on how the solver lays out its field. */
    private record Parts(Solver solver, DampingMask keepMask, SplatPass splat, SurfaceMap surface) {}

    private final Cached<Parts> built;
    private final Cached<KernelCheck> check;
    private Parts parts;

    /** Null unless the tuned kernel runs. */
    private @Nullable KernelShape shape;

    private int stepsChecked;

    public Ripples(Owner owner, Commands cmd, Scene scene) {
        this(owner, cmd, scene, shapeFor(cmd, scene));
    }

    Ripples(Owner owner, Commands cmd, Scene scene, @Nullable KernelShape shape) {
        this.shape = shape;
        built = new Cached<>(owner);
        check = new Cached<>(owner);
        parts = build(built, cmd, scene, shape);
        checkKernel(cmd, scene);
    }

    /** The settings that an instance is built for. All others may change from tick to tick. */
    public static Object key(Scene scene) {
        return List.of(scene.get(Water.SOLVER), scene.get(Water.KERNEL), scene.get(Water.GRID));
    }

    public static Solver chooseSolver(Owner owner, Commands cmd, Scene scene) {
        return solver(owner, cmd, scene, shapeFor(cmd, scene));
    }

    public Field field() {
        return parts.solver().field();
    }

    /** {@code touches} are splats that the GPU made, laid out as in include/touch.glsl. */
    public void tick(Commands cmd, Scene scene, ShoreMap shore, SplatBatch splats, List<Buffer> touches) {
        checkKernel(cmd, scene);
        Field keep = parts.keepMask().get(cmd, scene, shore, field());
        splats.discardDropsOnLand(shore.shore());
        parts.splat().record(cmd, splats, keep, scene.get(Water.SIZE));
        for (Buffer tick : touches) {
            parts.splat().record(cmd, tick, keep, scene.get(Water.SIZE));
        }
        cmd.pass("propagate", () -> parts.solver().propagate(cmd, scene, keep));
    }

    /** The surface map, a fraction of a tick after the last one. */
    public Image surface(Commands cmd, Scene scene, double tickFraction) {
        cmd.pass("surface", () -> parts.surface().record(cmd, parts.solver(), scene, tickFraction));
        return parts.surface().image();
    }

    /** Each number of fused steps is a pipeline of its own, and is checked when it comes into use. */
    private void checkKernel(Commands cmd, Scene scene) {
        KernelShape tuned = shape;
        int steps = tuned == null ? 0 : Math.min(scene.get(Water.STEPS_PER_TICK), tuned.fusedSteps());
        if (tuned == null || steps == stepsChecked) {
            return;
        }
        KernelCheck running =
                check.get(cmd, steps, owner -> new KernelCheck(owner, cmd, scene.get(Water.GRID), tuned, steps));
        if (!running.finished()) {
            return;
        }
        if (!running.passed()) {
            System.getLogger("ripplewing")
                    .log(
                            System.Logger.Level.WARNING,
                            "the tuned kernel gives wrong waves on this device, so the plain one takes over");
            shape = null;
            parts = build(built, cmd, scene, null);
        }
        stepsChecked = steps;
        check.clear(cmd);
    }

    private static Parts build(Cached<Parts> built, Commands cmd, Scene scene, @Nullable KernelShape shape) {
        return built.get(cmd, shape == null, owner -> {
            Solver solver = solver(owner, cmd, scene, shape);
            return new Parts(
                    solver,
                    new DampingMask(owner),
                    new SplatPass(owner, cmd.device(), solver),
                    new SurfaceMap(owner, cmd, solver.field()));
        });
    }

    private static @Nullable KernelShape shapeFor(Commands cmd, Scene scene) {
        return scene.get(Water.SOLVER) == Water.Solver.CLASSIC && scene.get(Water.KERNEL) == Water.Kernel.AUTO
                ? KernelShape.choose(cmd.device().facts(), scene.get(Water.GRID))
                        .orElse(null)
                : null;
    }

    private static Solver solver(Owner owner, Commands cmd, Scene scene, @Nullable KernelShape shape) {
        Size grid = scene.get(Water.GRID);
        if (scene.get(Water.SOLVER) == Water.Solver.PHYSICAL) {
            return new PhysicalSolver(owner, cmd, grid);
        }
        return shape == null ? new PlainKernel(owner, cmd, grid) : new TunedKernel(owner, cmd, grid, shape);
    }
}
