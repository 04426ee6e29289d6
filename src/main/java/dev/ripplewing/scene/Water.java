package dev.ripplewing.scene;

import java.nio.file.Path;
import java.util.Optional;

/** The settings of {@code [water]}. */
public final class Water {
    public enum Solver {
        CLASSIC,
        PHYSICAL,
        BASIN
    }

    public enum Kernel {
        AUTO,
        PLAIN
    }

    public enum Edges {
        REFLECT,
        ABSORB,
        /** A wave that leaves by one edge comes in by the opposite one, so the water tiles. */
        WRAP
    }

    public enum Outline {
        RECTANGLE,
        POND,
        LAKE
    }

    public enum Shading {
        CLASSIC,
        REALISTIC,
        HEIGHT
    }

    public static final Setting<Boolean> ENABLED =
            Setting.flag("water.enabled", true, "Off: the water lies still, and its waves wait.");
    public static final Setting<Solver> SOLVER = new Setting<>(
            "water.solver",
            new Kind.Choice<>(Solver.class),
            Water::usualSolver,
            "How waves move. If left out, basin where there is a bed, a level, a centre, a current, or any object but a probe.");
    public static final Setting<Kernel> KERNEL = Setting.choice(
            "water.kernel",
            Kernel.AUTO,
            "Classic solver: the fastest kernel that the device can run, or the simple one.");
    public static final Setting<Size> GRID = Setting.of(
            "water.grid",
            Kind.Pair.size(1, 16384),
            new Size(1024, 1024),
            "Cells across and down. Physical solver: powers of two from 64 to 4096.");
    public static final Setting<Vec2> SIZE = new Setting<>(
            "water.size",
            Kind.Pair.vec2(0.01, 1000),
            scene -> new Vec2(1, 1 / scene.get(GRID).aspect()),
            "Metres across and down. If left out, 1 m wide with square cells.");
    public static final Setting<Vec2> CENTER = Setting.of(
            "water.center",
            Kind.Pair.vec2(-1e7, 1e7),
            new Vec2(0, 0),
            "Metres along the world's x and z to the middle of the grid. Basin solver: a change moves the grid, and leaves the waves where they are.");
    public static final Setting<Double> LEVEL =
            Setting.real("water.level", 0, -100_000, 100_000, "Metres up the world's y to the still surface.");
    public static final Setting<Vec2> CURRENT = Setting.of(
            "water.current",
            Kind.Pair.vec2(-20, 20),
            new Vec2(0, 0),
            "Basin solver: metres a second along x and z. It carries waves, foam and bodies.");
    public static final Setting<Double> FOAM = new Setting<>(
            "water.foam",
            new Kind.Real(0, 10),
            scene -> isOpen(scene) || scene.get(Wind.SPEED) > 0 ? 1.0 : 0.0,
            "How readily wakes, crests and shores foam. If left out, 1 with a level, a centre or wind, and otherwise 0.");
    public static final Setting<Integer> STEPS_PER_TICK =
            Setting.whole("water.steps_per_tick", 1, 1, 1024, "Classic solver: a wave crosses 0.7 cells a step.");
    public static final Setting<Double> DAMPING =
            Setting.real("water.damping", 0.99, 0, 1, "Classic solver: the factor on each step's heights.");
    public static final Setting<Edges> EDGES =
            Setting.choice("water.edges", Edges.REFLECT, "What the pond's edges do to waves.");
    public static final Setting<Outline> OUTLINE = Setting.choice(
            "water.outline", Outline.RECTANGLE, "A built-in shape of water, used where there is no shore file.");
    public static final Setting<Optional<Path>> SHORE =
            Setting.file("water.shore", "A PNG or JPEG stretched over the pond: white is water, black is land.");
    public static final Setting<Optional<Path>> BED = Setting.file(
            "water.bed",
            "Basin solver: depths in an NPY or OpenEXR file, in metres; or a grey PNG, in which white is water.depth. 0 or less is land.");
    public static final Setting<Double> DEPTH = Setting.real(
            "water.depth",
            0.05,
            0.0001,
            10_000,
            "Metres. Sets the speed of physical and basin waves, and where the realistic bed lies.");
    public static final Setting<Double> GRAVITY =
            Setting.real("water.gravity", 9.81, 0, 1000, "Physical and basin solvers: m/s^2.");
    public static final Setting<Double> SURFACE_TENSION =
            Setting.real("water.surface_tension", 0.0728, 0, 100, "Physical and basin solvers: N/m.");
    public static final Setting<Double> DENSITY =
            Setting.real("water.density", 998.2, 1, 100_000, "Physical and basin solvers: kg/m^3.");
    public static final Setting<Double> VISCOSITY =
            Setting.real("water.viscosity", 1e-6, 0, 1, "Physical and basin solvers: kinematic, m^2/s.");
    public static final Setting<Double> RELIEF = new Setting<>(
            "water.relief",
            new Kind.Real(0, 100),
            Water::usualRelief,
            "Multiplies heights for drawing alone. If left out 1, or more for physical waves under classic shading.");
    public static final Setting<Shading> SHADING = Setting.choice(
            "water.shading", Shading.CLASSIC, "How the water is lit; or a top view, coloured by height.");
    public static final Setting<Optional<Path>> TEXTURE =
            Setting.file("water.texture", "A PNG or JPEG stretched over the water plane.");
    public static final Setting<Double> MURK =
            Setting.real("water.murk", 1, 0, 20, "Realistic shading: how fast the water absorbs light.");
    public static final Setting<Double> POLLEN = new Setting<>(
            "water.pollen",
            new Kind.Real(0, 2),
            scene -> Garden.shows(scene) && scene.get(View.QUALITY) != View.Quality.LOW ? 1.0 : 0.0,
            "Realistic shading: pollen and specks afloat. If left out, 1 in the garden above low quality, and otherwise 0.");
    public static final Setting<Double> NORMAL_STRENGTH = Setting.real(
            "water.normal_strength", 50, 0.01, 100, "Classic shading: how far a height difference tilts the normal.");
    public static final Setting<Double> SHININESS =
            Setting.real("water.shininess", 60, 1, 1000, "Classic shading: the Blinn-Phong exponent.");
    public static final Setting<Double> SPECULAR =
            Setting.real("water.specular", 0.6, 0, 10, "Classic shading: strength of the highlight.");
    public static final Setting<Double> OPACITY =
            Setting.real("water.opacity", 0.7, 0, 1, "Classic shading: alpha of the water plane.");

    private static final int SMALLEST_PHYSICAL = 64;
    private static final int LARGEST_PHYSICAL = 4096;

    private Water() {}

    /** Throws {@link BadInputException} if settings that are each allowed do not go together. */
    public static void check(Scene scene) {
        if (scene.get(EDGES) == Edges.WRAP && scene.get(SOLVER) == Solver.BASIN) {
            throw new BadInputException(
                    "water.edges = \"wrap\" needs water.solver = \"physical\" or \"classic\": the basin's edges cannot wrap");
        }
        Size grid = scene.get(GRID);
        if (scene.get(SOLVER) == Solver.PHYSICAL && !(transformable(grid.width()) && transformable(grid.height()))) {
            throw new BadInputException("water.grid must be powers of two from " + SMALLEST_PHYSICAL + " to "
                    + LARGEST_PHYSICAL + " for the physical solver, such as [512, 256], not " + GRID.format(scene));
        }
    }

    /** Whether the grid is only a window on water that goes on beyond it. */
    public static boolean isOpen(Scene scene) {
        return scene.has(CENTER) || Level.isPresent(scene) || scene.get(Helm.BODY) > 0;
    }

    private static Solver usualSolver(Scene scene) {
        return scene.get(BED).isPresent()
                        || isOpen(scene)
                        || scene.has(CURRENT)
                        || scene.objects().stream().anyMatch(SceneObject::needsBasin)
                ? Solver.BASIN
                : Solver.CLASSIC;
    }

    /** Classic shading tilts by the height difference between cells, and that of real waves is too small to see. */
    private static double usualRelief(Scene scene) {
        boolean faint =
                scene.get(SOLVER) != Solver.CLASSIC && scene.get(SHADING) == Shading.CLASSIC && View.showsPond(scene);
        double cellsPerMetre = scene.get(GRID).width() / scene.get(SIZE).x();
        return faint ? Math.max(1, Math.min(100, cellsPerMetre / 20)) : 1;
    }

    private static boolean transformable(int side) {
        return Integer.bitCount(side) == 1 && side >= SMALLEST_PHYSICAL && side <= LARGEST_PHYSICAL;
    }
}
