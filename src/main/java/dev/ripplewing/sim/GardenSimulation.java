package dev.ripplewing.sim;

import dev.ripplewing.body.Bodies;
import dev.ripplewing.butterfly.Surroundings;
import dev.ripplewing.garden.FloatingProps;
import dev.ripplewing.garden.PlantBounds;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.ripple.SplatBatch;
import dev.ripplewing.scene.Backdrop;
import dev.ripplewing.scene.Camera;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Mesh;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What stands and moves around the water: the garden's layout and its boat, and what butterflies notice of them. */
public final class GardenSimulation {
    /** The round post that stands for a stone, as a share of the stone's longer radius. */
    private static final double STONE_AT_WATERLINE = 0.8;

    /** In ponds from its centre. */
    private static final double FARTHEST_STONE = 9;

    private record Looping(GardenSimulation guide, double share, double windTime) {}

    private @Nullable Looping looping;
    private final World world;
    private final Cached<List<Obstacle.Shape>> stones;
    private final Cached<Garden> layout;
    private final Cached<Boat> boat;
    private final Cached<List<Surroundings.Obstacle>> plants;

    /** Part of the boat's cache key, so that a restart puts it back. */
    private int restarts;

    // Null unless a basin floats the boat and the pads.
    private @Nullable GardenBodies floating;
    private @Nullable Object floatingKey;

    GardenSimulation(Owner owner, World world) {
        this.world = world;
        layout = new Cached<>(owner);
        boat = new Cached<>(owner);
        plants = new Cached<>(owner);
        stones = new Cached<>(owner);
    }

    /** Null unless the scene is drawn as a garden. */
    public @Nullable Garden layout(Commands cmd) {
        Scene scene = world.scene();
        Shore shore = world.ripples().shore(cmd).shore();
        return Backdrop.of(scene) instanceof Backdrop.GardenPond
                ? layout.get(cmd, List.of(shore, Garden.key(scene)), owner -> new Garden(scene, shore))
                : null;
    }

    /** Null if there is no boat. */
    public Garden.@Nullable Pose boatPose(Commands cmd) {
        Boat afloat = boat(cmd);
        Garden.Pose own = afloat == null ? null : afloat.pose(world.clock().tickFraction());
        Garden.Pose other = looping == null ? null : looping.guide().boatPose(cmd);
        if (own == null || other == null || looping == null) {
            return own;
        }
        double share = looping.share();
        Vec2 at = new Vec2(own.x(), own.z()).toward(new Vec2(other.x(), other.z()), share);
        return new Garden.Pose(
                at.x(),
                at.y(),
                own.heading() + share * Math.IEEEremainder(other.heading() - own.heading(), 2 * Math.PI),
                own.length());
    }

    /** The time by which the plants sway. In a loop it swings to and fro. */
    public double windTime() {
        return looping == null ? world.time() : looping.windTime();
    }

    void loop(GardenSimulation guide, double share, double windTime) {
        looping = new Looping(guide, share, windTime);
    }

    /** Null unless a basin floats the boat and the pads. */
    public @Nullable FloatingProps floatingProps(Commands cmd) {
        update(cmd);
        return floating == null
                ? null
                : floating.props(cmd, world.objects().bodies().blend());
    }

    /** What of the garden stands in the water. */
    List<Obstacle.Shape> stones(Commands cmd) {
        Garden garden = layout(cmd);
        return garden == null
                ? List.of()
                : stones.get(cmd, garden, owner -> garden.stones().stream()
                        .flatMap(it -> post(it, garden.pond()).stream())
                        .toList());
    }

    /** A stone far larger than the pond has its middle further off than an obstacle may. A nearer one keeps its near edge. */
    private static Optional<Obstacle.Shape> post(Garden.Disc stone, Vec2 pond) {
        Vec2 centre = new Vec2(stone.x(), stone.z());
        double share = Math.min(1, FARTHEST_STONE / centre.over(pond).length());
        double radius = STONE_AT_WATERLINE * stone.radius() - (1 - share) * centre.length();
        return radius > 0
                ? Optional.of(new Obstacle.Circle(centre.times(share).over(pond).plus(new Vec2(0.5, 0.5)), radius))
                : Optional.empty();
    }

    /** Sets the boat and the pads afloat if a basin runs, and takes them out otherwise. */
    void update(Commands cmd) {
        Garden garden = layout(cmd);
        Boat leader = boat(cmd);
        BodySimulation all = world.objects().bodies();
        Bodies bodies = garden != null
                        && all.inBasin()
                        && (leader != null || !garden.pads().isEmpty())
                ? all.open(cmd)
                : null;
        Object key = bodies == null ? null : Arrays.asList(bodies, garden, leader);
        if (!Objects.equals(key, floatingKey)) {
            if (floating != null) {
                floating.takeOut();
            }
            floating = bodies == null || garden == null
                    ? null
                    : new GardenBodies(bodies, garden, leader == null ? null : leader.pose(1));
            floatingKey = key;
        }
    }

    void restart() {
        restarts++;
    }

    /** A boat that floats is tied to the one that is steered here, and makes its own wake. */
    void tick(Commands cmd, SplatBatch splats) {
        update(cmd);
        Boat afloat = boat(cmd);
        if (afloat != null) {
            Clock clock = world.clock();
            Vec2 tow = world.scene().get(Settings.AUTOPLAY)
                    ? Autoplay.tow(clock.tickTime())
                    : world.pointer().drag(0);
            afloat.tick(tow, 1 / clock.rate(), floating == null ? splats : null);
            if (floating != null) {
                floating.moor(afloat.pose(1), tow != null);
            }
        }
    }

    private @Nullable Boat boat(Commands cmd) {
        Garden garden = layout(cmd);
        Boat afloat = garden == null || !world.scene().get(Garden.BOAT)
                ? null
                : boat.get(cmd, List.of(restarts, garden), owner -> new Boat(garden));
        world.pointer().setBoat(afloat);
        return afloat;
    }

    /** Scattered butterflies touch the water, so a recording pins the shape of the frame that it was made in. */
    Surroundings surroundings(Commands cmd, double now) {
        Scene scene = world.scene();
        Camera camera = new Camera(scene, scene.has(View.ASPECT) ? scene.get(View.ASPECT) : world.aspect());
        List<Surroundings.Blast> blasts = new ArrayList<>();
        for (Shockwave wave : world.shockwaves().liveAt(now)) {
            camera.pick(wave.at()).ifPresent(at -> blasts.add(new Surroundings.Blast(at, now - wave.time())));
        }
        Garden garden = layout(cmd);
        return new Surroundings(
                now,
                garden == null ? List.of() : garden.perches(),
                garden == null ? meshObstacle(scene) : obstacles(cmd, garden),
                world.pointer().onPond(),
                blasts,
                camera.eye());
    }

    private static List<Surroundings.Obstacle> meshObstacle(Scene scene) {
        double radius = Mesh.radius(scene);
        return Backdrop.of(scene) instanceof Backdrop.TexturedMesh
                ? List.of(new Surroundings.Obstacle(0, 0, radius, radius))
                : List.of();
    }

    private List<Surroundings.Obstacle> obstacles(Commands cmd, Garden garden) {
        List<Surroundings.Obstacle> all = new ArrayList<>(plants.get(cmd, garden, owner -> plants(garden)));
        Boat afloat = boat(cmd);
        if (afloat != null) {
            all.add(0, afloat.obstacle());
        }
        return all;
    }

    private List<Surroundings.Obstacle> plants(Garden garden) {
        return PlantBounds.of(garden, world.scene().get(Settings.SEED)).stream()
                .map(it -> new Surroundings.Obstacle(it.x(), it.z(), it.radius(), it.height()))
                .toList();
    }
}
