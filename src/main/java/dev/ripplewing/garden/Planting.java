package dev.ripplewing.garden;

import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides which plant stands where. Sizes here are in garden units. */
final class Planting {
    private record Planned(Vec2 foot, Consumer<Plant> growth) {}

    /** Between two distances inland, between two heights, and as far from other plants as {@code room} times its height. */
    private record Site(double nearest, double farthest, double lowest, double highest, double room) {}

    /** Beyond it there is only the {@link FarLawn}. */
    private static final double LAWN_INLAND = 0.7;

    final List<PlantBounds> tallPlants = new ArrayList<>();

    private final Garden garden;
    private final int seed;
    private final List<Garden.Disc> stones;
    private final SplittableRandom random;
    private final List<Planned> plan = new ArrayList<>();

    Planting(Garden garden, int seed) {
        this.garden = garden;
        this.seed = seed;
        stones = garden.stones();
        random = new SplittableRandom(seed).split().split();
        garden.pads().stream().filter(garden::flowers).forEach(this::lilyBeside);
        maple();
        tall(3, new Site(-0.04, 0.03, 0.26, 0.38, 0.8), PondPlants::iris);
        tall(1, new Site(-0.05, 0, 0.45, 0.55, 0.4), PondPlants::reedmace);
        IntStream.range(0, 4)
                .forEach(kind -> tall(
                        1,
                        new Site(0.03, 0.12, 0.14, 0.22, 0.9),
                        (plant, height) -> PondPlants.sedge(plant, height, kind)));
        tall(7, new Site(0.1, 0.35, 0.17, 0.28, 0.75), BorderPlants::fern);
        tall(7, new Site(0.1, 0.4, 0.13, 0.24, 0.8), BorderPlants::hosta);
        tall(5, new Site(0.15, 0.5, 0.28, 0.42, 0.35), BorderPlants::spikes);
        tall(12, new Site(0.5, 1, 0.4, 0.66, 0.6), (plant, height) -> Shrubs.shrub(plant, height, 0.045));
        tall(16, new Site(1.15, 2.1, 0.65, 1.1, 0.7), (plant, height) -> Shrubs.shrub(plant, height, 0.07));
        tall(20, new Site(2.4, 3.2, 1.2, 1.7, 0.55), (plant, height) -> Shrubs.shrub(plant, height, 0.125));
        low(26, 0.08, 0.4, BorderPlants::wildFlowers);
        low(22, 0.04, 0.12, PondPlants::creeper);
        low(7, -0.3, -0.06, PondPlants::fallenLeaf);
        low(14, -0.07, -0.02, PondPlants::duckweed);
    }

    Plant.Leaves grow(GardenDetail detail) {
        var leaves = new Plant.Leaves();
        var own = new SplittableRandom(seed);
        for (Planned planned : plan) {
            planned.growth().accept(new Plant(leaves, planned.foot(), garden.unit(), detail.fullness(), own.split()));
        }
        lawn(leaves, detail.grassBlades(), own);
        return leaves;
    }

    /** Whether a point away from the pond lies among the shrubs, and not on the lawn. */
    static boolean inBorder(Vec2 at) {
        return at.y() < 0.1 * Math.abs(at.x());
    }

    /** In the pad's notch or against its rim, wherever there is open water. */
    private void lilyBeside(Garden.Disc pad) {
        double away = pad.radius() + 0.012 * garden.unit();
        IntStream.range(0, 12)
                .mapToObj(i -> new Vec2(pad.x() + away * Math.cos(0.52 * i), pad.z() + away * Math.sin(0.52 * i)))
                .filter(at -> inland(at) < 0)
                .max(Comparator.comparingDouble(at -> garden.pads().stream()
                        .filter(other -> !other.equals(pad))
                        .mapToDouble(other -> other.gapTo(at.x(), at.y()))
                        .min()
                        .orElse(0)))
                .ifPresent(at -> plan.add(new Planned(at, PondPlants::waterLily)));
    }

    /** On the far bank, to the left. */
    private void maple() {
        Vec2 at = new Vec2(-0.3 * garden.pond().x(), -0.15 * garden.pond().y());
        while (inland(at) < 0.22) {
            at = at.times(1.03);
        }
        tallPlants.add(new PlantBounds(at.x(), at.y(), 0.08 * garden.unit(), 0.6 * garden.unit()));
        plan.add(new Planned(at, plant -> Shrubs.maple(plant, 0.62)));
    }

    /** Near the pond they stay behind it and beside it, where they hide none of it. */
    private void tall(int count, Site site, ObjDoubleConsumer<Plant> growth) {
        int wanted = tallPlants.size() + count;
        for (int attempt = 0; attempt < 400 * count && tallPlants.size() < wanted; attempt++) {
            Vec2 at = around(random, site.farthest());
            double height = random.nextDouble(site.lowest(), site.highest());
            double room = site.room() * height * garden.unit();
            boolean behind = site.nearest() > 1
                    ? inBorder(at)
                    : at.y() < 0.04 * garden.pond().y();
            if (behind
                    && fits(at, site.nearest(), site.farthest())
                    && tallPlants.stream().allMatch(it -> Math.hypot(it.x() - at.x(), it.z() - at.y()) > room)) {
                tallPlants.add(new PlantBounds(
                        at.x(),
                        at.y(),
                        Math.min(0.7 * height, 0.11 + 0.3 * Math.max(0, inland(at))) * garden.unit(),
                        (1.1 * height + 0.03) * garden.unit()));
                plan.add(new Planned(at, plant -> growth.accept(plant, height)));
            }
        }
    }

    private void low(int count, double nearest, double farthest, Consumer<Plant> growth) {
        Stream.generate(() -> around(random, Math.max(0, farthest)))
                .limit(400L * count)
                .filter(at -> fits(at, nearest, farthest))
                .limit(count)
                .forEach(at -> plan.add(new Planned(at, growth)));
    }

    /** In tufts, thinning away from the water. Fewer blades are made wider, to cover as much. */
    private void lawn(Plant.Leaves leaves, int blades, SplittableRandom own) {
        double widen = Math.pow(22_000.0 / blades, 0.55);
        int total = leaves.low().size() + blades;
        for (int attempt = 0; attempt < 20 * blades && leaves.low().size() < total; attempt++) {
            Vec2 tuft = around(own, LAWN_INLAND);
            double sparse = 1 + 2 * Math.max(0, inland(tuft) - 0.3) + (tuft.y() < 0 ? 1.6 : 0); // plants hide it there
            if (own.nextDouble() * sparse < 1 && fits(tuft, 0.04 + 0.05 * own.nextDouble(), LAWN_INLAND)) {
                double height = 0.05 * lushness(tuft.times(1 / garden.unit())) * own.nextDouble(0.7, 1.3);
                BorderPlants.grass(
                        new Plant(leaves, tuft, garden.unit(), 1, own), height, widen * Math.pow(sparse, 0.3));
            }
        }
    }

    /** As in garden/blade.vert. */
    private static double lushness(Vec2 p) {
        return 1
                + 0.35 * Math.sin(13 * p.x() + 4 * Math.sin(5 * p.y())) * Math.sin(15 * p.y() + 3 * Math.sin(6 * p.x()))
                + 0.25 * Math.sin(2.3 * p.x() - 3.1 * p.y());
    }

    private Vec2 around(SplittableRandom stream, double margin) {
        Vec2 pond = garden.pond();
        double extra = 2 * margin * garden.unit();
        return new Vec2(
                (stream.nextDouble() - 0.5) * (pond.x() + extra), (stream.nextDouble() - 0.5) * (pond.y() + extra));
    }

    private double inland(Vec2 at) {
        return -garden.toShore(at.x(), at.y()) / garden.unit();
    }

    private boolean fits(Vec2 at, double nearest, double farthest) {
        double inland = inland(at);
        return inland > nearest
                && inland < farthest
                && (Math.abs(inland) > 0.25
                        || stones.stream()
                                .allMatch(stone -> stone.gapTo(at.x(), at.y())
                                        > (inland > 0.03 ? -0.17 : -0.05) * stone.radius()));
    }
}
