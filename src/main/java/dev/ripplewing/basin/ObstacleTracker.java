package dev.ripplewing.basin;

import dev.ripplewing.scene.Obstacle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Compares each tick's obstacles with the last tick's. */
final class ObstacleTracker {
    /** In speeds of the longest waves. An obstacle that goes faster has been put somewhere else, and pushes nothing. */
    private static final double FASTEST_PUSH = 4;

    /**
     * @param placed every obstacle, with those that have just gone
     * @param joinsPools whether waters that an obstacle kept apart may now meet
     */
    record Change(List<Placed> placed, Region region, boolean joinsPools) {
        boolean pushes() {
            return placed.stream().anyMatch(it -> it.state() == Placed.MOVED);
        }
    }

    private final BasinSpec spec;
    private final BedGrid bed;
    private final double longestPush;
    private Map<Object, Obstacle.Shape> last = Map.of();

    ObstacleTracker(BasinSpec spec, BedGrid bed) {
        this.spec = spec;
        this.bed = bed;
        double speed = Math.sqrt(spec.liquid().gravity() * bed.deepest());
        longestPush = FASTEST_PUSH * Math.max(speed * spec.tickSeconds(), spec.unit());
    }

    Map<Object, Obstacle.Shape> current() {
        return last;
    }

    /** Takes these as having always stood where they do. */
    List<Placed> reset(Map<?, ? extends Obstacle.Shape> obstacles) {
        last = new LinkedHashMap<>(obstacles);
        return List.copyOf(place(obstacles).values());
    }

    /** Empty if nothing on the grid has changed. */
    Optional<Change> update(Map<?, ? extends Obstacle.Shape> obstacles) {
        if (obstacles.equals(last)) {
            return Optional.empty();
        }
        Map<Object, Placed> earlier = place(last);
        Map<Object, Placed> later = place(obstacles);
        last = new LinkedHashMap<>(obstacles);

        List<Placed> placed = new ArrayList<>();
        List<Placed> changed = new ArrayList<>();
        boolean joinsPools = false;
        Set<Object> keys = new LinkedHashSet<>(earlier.keySet());
        keys.addAll(later.keySet());
        for (Object key : keys) {
            Placed was = earlier.get(key);
            Placed is = later.get(key);
            List<Placed> parts = history(was, is);
            placed.addAll(parts);
            if (!Objects.equals(was, is)) {
                changed.addAll(parts);
                int sides = was == null ? 0 : wetSides(was, earlier.values());
                boolean slid = is != null && parts.size() == 1;
                joinsPools |= sides > 1 && (!slid || wetSides(parts.get(0), later.values()) < sides);
            }
        }
        boolean joins = joinsPools;
        return changed.stream()
                .map(it -> it.region(spec.cellMetres()).within(Region.all(spec.grid())))
                .filter(region -> !region.isEmpty())
                .reduce(Region::union)
                .map(region -> new Change(placed, region, joins));
    }

    private List<Placed> history(@Nullable Placed was, @Nullable Placed is) {
        if (was == null || is == null) {
            return List.of(is != null ? is : Objects.requireNonNull(was).removed());
        }
        if (was.equals(is)) {
            return List.of(is);
        }
        Placed moved = is.movedFrom(was);
        boolean slid = is.hasShapeOf(was, 0.01 * spec.unit()) && moved.travel() <= longestPush;
        return slid ? List.of(moved) : List.of(was.removed(), is);
    }

    /** How many separate stretches of its outline lie in water. With two or more it may be a dam. */
    private int wetSides(Placed obstacle, Collection<Placed> all) {
        Region region = obstacle.region(spec.cellMetres());
        List<Placed> near = all.stream()
                .filter(other -> !other.now().equals(obstacle.now()))
                .filter(other -> !other.region(spec.cellMetres()).within(region).isEmpty())
                .toList();
        List<Boolean> wet = obstacle.outline(0.1 * spec.unit(), spec.unit() / 2).stream()
                .map(point -> onBed(point) && near.stream().allMatch(other -> other.distance(point) > spec.unit() / 4))
                .toList();
        return (int) IntStream.range(0, wet.size())
                .filter(i -> wet.get(i) && !wet.get((i + 1) % wet.size()))
                .count();
    }

    private boolean onBed(Vector2d metres) {
        double u = metres.x / spec.metres().x();
        double v = metres.y / spec.metres().y();
        return u > 0 && u < 1 && v > 0 && v < 1 && bed.depthAt(u, v) > 0;
    }

    private Map<Object, Placed> place(Map<?, ? extends Obstacle.Shape> obstacles) {
        Map<Object, Placed> placed = new LinkedHashMap<>();
        obstacles.forEach((key, obstacle) -> placed.put(key, Placed.of(obstacle, spec)));
        return placed;
    }
}
