package dev.ripplewing.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * The settings of {@code [garden]}, and where the stones and lily pads of the realistic pond lie. Places are in world
 * metres: x and z from the pond's centre.
 */
public final class Garden {
    /** The length of the pond that every size in the garden was drawn for. */
    private static final double MODEL_METRES = 1.8;

    public static final Setting<Double> SCALE = new Setting<>(
            "garden.scale",
            new Kind.Real(0.005, 1000),
            scene -> Math.max(scene.get(Water.SIZE).x(), scene.get(Water.SIZE).y()) / MODEL_METRES,
            "Size of stones and plants. If left out, it follows the pond's: 1 at 1.8 m.");
    public static final Setting<Integer> LILIES = Setting.whole("garden.lilies", 18, 0, 200, "Lily pads.");
    public static final Setting<Boolean> BOAT =
            Setting.flag("garden.boat", true, "A paper boat, which can be dragged.");
    public static final Setting<Integer> LANTERNS =
            Setting.whole("garden.lanterns", 0, 0, 4, "Lit paper lanterns on the far bank.");
    public static final Setting<Double> MURK = new Setting<>(
            "garden.murk",
            new Kind.Real(0, 20),
            scene -> scene.get(Water.MURK),
            "Takes the place of water.murk in the garden.");

    /**
     * A level disc that a butterfly can settle on.
     *
     * @param at on the pond, from 0 to 1
     * @param radius metres
     * @param height metres above still water
     */
    public record Perch(Vec2 at, double radius, double height) {}

    /** A stone or a lily pad, seen from above. {@code seed}, from 0 to 1, decides the rest of its looks. */
    public record Disc(double x, double z, double radius, double seed) {
        public double gapTo(double otherX, double otherZ) {
            return Math.sqrt((x - otherX) * (x - otherX) + (z - otherZ) * (z - otherZ)) - radius;
        }

        /** How far the top of a stone of this size stands above the water. */
        public double stoneHeight() {
            return radius * (0.5 + 0.3 * seed);
        }
    }

    /** Where something floats, and its heading in radians from x towards z. */
    public record Pose(double x, double z, double heading, double length) {}

    private static final int MOST_STONES = 400;
    private static final int TRIES = 12_000;

    /** Where the clumps of lilies gather, on the pond. They leave its middle open. */
    private static final List<Vec2> LILY_BEDS =
            List.of(new Vec2(0.24, 0.44), new Vec2(0.73, 0.71), new Vec2(0.25, 0.5), new Vec2(0.76, 0.33));

    private final Shore shore;
    private final Vec2 pond;
    private final double unit;
    private final List<Disc> stones = new ArrayList<>();
    private final List<Disc> pads = new ArrayList<>();
    private final List<Perch> perches;

    public Garden(Scene scene, Shore shore) {
        this.shore = shore;
        pond = scene.get(Water.SIZE);
        unit = scene.get(SCALE);
        layStones(new SplittableRandom(scene.get(Settings.SEED)));
        layPads(new SplittableRandom(scene.get(Settings.SEED)).split(), scene.get(LILIES));
        Stream<Perch> onStones = stones.stream()
                .sorted(Comparator.comparingDouble(stone -> Math.hypot(stone.x(), stone.z()) / stone.radius()))
                .limit(6)
                .map(stone -> perch(stone, 0.3, stone.stoneHeight()));
        Stream<Perch> onPads = pads.stream().filter(pad -> !flowers(pad)).map(pad -> perch(pad, 0.6, 0.004 * unit));
        perches = Stream.concat(onStones, onPads).toList();
    }

    /** Whether a scene is drawn as a garden. */
    public static boolean shows(Scene scene) {
        return Backdrop.of(scene) instanceof Backdrop.GardenPond;
    }

    /** The settings that an instance is built for, beside its shore. */
    public static Object key(Scene scene) {
        return List.of(scene.get(Settings.SEED), scene.get(SCALE), scene.get(LILIES));
    }

    public Vec2 pond() {
        return pond;
    }

    /** The value of {@link #SCALE}. */
    public double unit() {
        return unit;
    }

    public List<Disc> stones() {
        return List.copyOf(stones);
    }

    public List<Disc> pads() {
        return List.copyOf(pads);
    }

    public List<Perch> perches() {
        return perches;
    }

    /** Whether a lily pad carries a flower. */
    public boolean flowers(Disc pad) {
        return pads.indexOf(pad) % 7 == 0 || pads.indexOf(pad) == 1;
    }

    /** Metres to the waterline, positive on water, as garden/terrain.glsl has it. The pond's edge is a shore too. */
    public double toShore(double x, double z) {
        double edge = Math.min(pond.x() / 2 - Math.abs(x), pond.y() / 2 - Math.abs(z));
        return Math.min(shore.distance(x / pond.x() + 0.5, z / pond.y() + 0.5) + Math.min(edge, 0), edge);
    }

    /** The depth of the bowl at a distance from the waterline, as a share of the deepest. garden/terrain.glsl draws it. */
    public static double bowl(double unitsToShore) {
        double bowl = 1 - Math.exp(-unitsToShore / 0.17);
        return bowl * (0.35 + 0.65 * bowl);
    }

    /** Largest first, each where it fits. A slow wave along the shore leaves stretches of bare shingle. */
    private void layStones(SplittableRandom random) {
        for (int attempt = 0; attempt < TRIES && stones.size() < MOST_STONES; attempt++) {
            double radius = unit * (0.022 + 0.085 * Math.pow(1 - (double) attempt / TRIES, 9));
            double x = (random.nextDouble() - 0.5) * (pond.x() + 2 * radius);
            double z = (random.nextDouble() - 0.5) * (pond.y() + 2 * radius);
            double rocky = Math.sin(5.3 * x / unit + 1) + Math.sin(4.1 * z / unit - 2.6 * x / unit);
            boolean onWaterline = Math.abs(toShore(x, z) + 0.3 * radius) < 0.25 * radius + 0.012 * unit;
            if (onWaterline && rocky > 22 * radius / unit - 1.7 && clearOf(stones, x, z, 0.62 * radius)) {
                stones.add(new Disc(x, z, radius, random.nextDouble()));
            }
        }
    }

    private void layPads(SplittableRandom random, int count) {
        double spread = 0.01 * unit;
        for (int attempt = 0; attempt < TRIES && pads.size() < count; attempt++) {
            Vec2 bed = LILY_BEDS.get(pads.size() % LILY_BEDS.size());
            double radius = unit
                    * (0.03
                            + 0.045 * random.nextDouble() * (1 - 0.6 * pads.size() / count)
                            + (pads.size() < 4 ? 0.015 : 0));
            double x = (bed.x() - 0.5) * pond.x() + spread * random.nextGaussian();
            double z = (bed.y() - 0.5) * pond.y() + spread * random.nextGaussian();
            spread += 0.003 * unit;
            if (toShore(x, z) > radius && clearOf(stones, x, z, radius) && clearOf(pads, x, z, radius + 0.006 * unit)) {
                pads.add(new Disc(x, z, radius, random.nextDouble()));
                spread = 0.01 * unit;
            }
        }
    }

    private static boolean clearOf(List<Disc> discs, double x, double z, double gap) {
        return discs.stream().allMatch(disc -> disc.gapTo(x, z) > gap);
    }

    private Perch perch(Disc disc, double share, double height) {
        return new Perch(new Vec2(disc.x() / pond.x() + 0.5, disc.z() / pond.y() + 0.5), share * disc.radius(), height);
    }
}
