package dev.ripplewing.scene;

import java.nio.file.Path;
import java.util.Optional;

/** The settings of {@code [water]}. */
public final class Water {
    public enum Solver {
        CLASSIC,
        PHYSICAL
    }

    public enum Kernel {
        AUTO,
        PLAIN
    }

    public enum Edges {
        REFLECT,
        ABSORB
    }

    public enum Shading {
        CLASSIC,
        REALISTIC
    }

    public static final Setting<Boolean> ENABLED =
            Setting.flag("water.enabled", true, "Off: the water lies still, and its waves wait.");
    public static final Setting<Solver> SOLVER = Setting.choice("water.solver", Solver.CLASSIC, "How waves move.");
    public static final Setting<Kernel> KERNEL = Setting.choice(
            "water.kernel",
            Kernel.AUTO,
            "Classic solver: the fastest kernel that the device can run, or the simple one.");
    public static final Setting<Size> GRID =
            Setting.of("water.grid", Kind.Pair.size(1, 16384), new Size(1024, 1024), "Cells across and down.");
    public static final Setting<Vec2> SIZE = new Setting<>(
            "water.size",
            Kind.Pair.vec2(0.01, 1000),
            scene -> new Vec2(1, 1 / scene.get(GRID).aspect()),
            "Metres across and down. If left out, 1 m wide with square cells.");
    public static final Setting<Integer> STEPS_PER_TICK =
            Setting.whole("water.steps_per_tick", 1, 1, 1024, "Classic solver: a wave crosses 0.7 cells a step.");
    public static final Setting<Double> DAMPING =
            Setting.real("water.damping", 0.99, 0, 1, "Classic solver: the factor on each step's heights.");
    public static final Setting<Edges> EDGES =
            Setting.choice("water.edges", Edges.REFLECT, "What the pond's edges do to waves.");
    public static final Setting<Shading> SHADING =
            Setting.choice("water.shading", Shading.CLASSIC, "How the water is lit.");
    public static final Setting<Optional<Path>> TEXTURE =
            Setting.file("water.texture", "A PNG or JPEG stretched over the water plane.");
    public static final Setting<Double> NORMAL_STRENGTH = Setting.real(
            "water.normal_strength", 50, 0.01, 100, "Classic shading: how far a height difference tilts the normal.");
    public static final Setting<Double> SHININESS =
            Setting.real("water.shininess", 60, 1, 1000, "Classic shading: the Blinn-Phong exponent.");
    public static final Setting<Double> SPECULAR =
            Setting.real("water.specular", 0.6, 0, 10, "Classic shading: strength of the highlight.");
    public static final Setting<Double> OPACITY =
            Setting.real("water.opacity", 0.7, 0, 1, "Classic shading: alpha of the water plane.");

    private Water() {}
}
