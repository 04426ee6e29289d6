package dev.ripplewing.sim;

import dev.ripplewing.basin.Basin;
import dev.ripplewing.basin.Forcing;
import dev.ripplewing.basin.Source;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Probe;
import dev.ripplewing.scene.SceneObject;
import dev.ripplewing.scene.Shoal;
import dev.ripplewing.scene.Span;
import dev.ripplewing.scene.Ticks;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.scene.WaveSource;
import dev.ripplewing.view.RoundedBox;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The obstacles, shoals, sources, probes and bodies as they play, and what they do to the basin in each tick. */
public final class ObjectSimulation {
    private final World world;
    private final BodySimulation bodies;
    private final ProbeLog probes;
    private final List<PlacedObject> placed = new ArrayList<>();

    /** Null while another solver runs. */
    private @Nullable Basin basin;

    /** Of the garden, which stand in the basin too. */
    private List<Obstacle.Shape> stones = List.of();

    ObjectSimulation(Owner owner, World world) {
        this.world = world;
        bodies = new BodySimulation(owner, world);
        probes = new ProbeLog(world);
    }

    public BodySimulation bodies() {
        return bodies;
    }

    public ProbeLog probes() {
        return probes;
    }

    /** In the order that they were added. */
    public List<SceneObject> all() {
        return placed.stream().map(it -> it.object).toList();
    }

    /** Where the probes that are there now lie on the grid. */
    public List<Vec2> probePositions() {
        return present(
                Probe.class, world.clock().ticks(), (it, probe) -> positions().of(it, probe.at()));
    }

    /** Likewise the sources. */
    public List<Source> sources() {
        return present(WaveSource.class, world.clock().ticks(), positions()::of);
    }

    /**
     * Its positions refer to a grid whose middle is at {@code anchor} in the world. One that turns out not to fit the
     * water is taken out again, by the call that then throws.
     */
    public PlacedObject add(SceneObject object, Vec2 anchor) {
        var added = new PlacedObject(object, anchor, object instanceof Body body ? bodies.add(body, anchor) : null);
        placed.add(added);
        if (object.needsBasin()) {
            world.wantBasin();
        }
        return added;
    }

    /** The first that equals it. */
    public PlacedObject find(SceneObject object) {
        return placed.stream()
                .filter(it -> it.object.equals(object))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        object + " is not in the water: it was removed or moved, or never added"));
    }

    public void remove(PlacedObject object) {
        if (placed.remove(object) && object.body != null) {
            bodies.remove(object.body);
        }
    }

    /** The water takes it for the same obstacle, which has moved. */
    public void replace(Obstacle obstacle, Obstacle moved) {
        find(obstacle).object = moved;
    }

    /** Likewise. */
    public void moveAnchor(PlacedObject object, Vec2 anchor) {
        if (object.body != null || !placed.contains(object)) {
            throw new IllegalStateException(
                    object.body != null
                            ? "a body is moved by a force, or by driving it"
                            : "this object has been removed");
        }
        object.anchor = anchor;
    }

    /** Whether there is an obstacle or a body to draw. */
    public boolean anyShows() {
        return basin != null
                && (world.pointer().walls().beingDrawn() != null
                        || placed.stream().anyMatch(it -> it.object instanceof Obstacle || it.object instanceof Body));
    }

    /** The obstacles as they stand now, and the one that the pointer is drawing. */
    public List<RoundedBox> obstacleOutlines() {
        return Stream.concat(
                        outlines().stream().map(Map.Entry::getValue),
                        Stream.ofNullable(world.pointer().walls().beingDrawn())
                                .map(it -> RoundedBox.of(it, positions().pond())))
                .toList();
    }

    /** As they are drawn: between the last two ticks, like the water. */
    List<Map.Entry<Obstacle, RoundedBox>> outlines() {
        ObjectPositions grid = positions();
        double time = world.time() - 1 / world.clock().rate();
        return present(
                Obstacle.class,
                world.clock().ticks(),
                (it, obstacle) -> Map.entry(obstacle, RoundedBox.of(grid.of(it, obstacle, time), grid.pond())));
    }

    List<PlacedObject> placed() {
        return placed;
    }

    ObjectPositions positions() {
        return new ObjectPositions(world.window().centre(), world.scene().get(Water.SIZE));
    }

    /** Starts over with a scene's objects. */
    void replaceAll(List<SceneObject> objects) {
        placed.clear();
        bodies.clear();
        objects.forEach(object -> add(object, world.window().start()));
    }

    /** Brings the grid's place, the bed and the bodies up to a tick that is about to run. */
    void update(Commands cmd, long tick) {
        world.ripples().setShoals(present(Shoal.class, tick, positions()::of));
        Basin next = world.ripples().basin(cmd);
        if (!Objects.equals(next, basin)) {
            placed.forEach(it -> it.checked = false);
            basin = next;
        }
        bodies.moveTo(cmd, basin);
        moveGrid(cmd, tick);
        for (PlacedObject it : placed) {
            // The water may be another by the time that a later object comes.
            Span span = it.object.span();
            if (!it.checked && span.end() > world.time() && span.time() < world.nextChangeTime()) {
                check(it);
            }
        }
        bodies.update(cmd, tick);
    }

    /** Readies the basin for the tick that the clock has just counted. */
    void beforeTick(Commands cmd, List<Obstacle.Shape> gardenStones) {
        stones = gardenStones;
        if (basin == null || !world.scene().get(Water.ENABLED)) {
            return;
        }
        long tick = world.clock().ticks() - 1;
        basin.setObstacles(cmd, obstacles(tick, world.clock().tickTime()));
        bodies.steer(cmd);
        List<Source> sources = present(WaveSource.class, tick, positions()::of);
        sources.removeIf(source -> !isOnGrid(source));
        world.ripples()
                .force(
                        cmd,
                        new Forcing(
                                tick / world.clock().rate(),
                                false,
                                sources,
                                bodies.afloat(),
                                RippleSettings.current(world.scene())));
    }

    private void moveGrid(Commands cmd, long tick) {
        GridWindow.Move move = world.window().move();
        if (move != null) {
            world.ripples().move(cmd, move, obstacles(tick, tick / world.clock().rate()));
            bodies.shift(cmd, move.metres());
            if (basin == null) {
                world.notices().needsBasin("a move of the grid takes the waves along, and otherwise has");
            }
        }
    }

    private Map<Object, Obstacle.Shape> obstacles(long tick, double time) {
        ObjectPositions grid = positions();
        Map<Object, Obstacle.Shape> obstacles = new LinkedHashMap<>();
        stones.forEach(stone -> obstacles.put(stone, stone));
        for (PlacedObject it : placed) {
            if (it.object instanceof Obstacle obstacle
                    && obstacle.span().includes(tick, world.clock().rate())) {
                obstacles.put(it, grid.of(it, obstacle, time));
            }
        }
        return obstacles;
    }

    /** Open water has sources that the grid has left behind. */
    private boolean isOnGrid(Source source) {
        return !Water.isOpen(world.scene())
                || RoundedBox.of(
                                new Obstacle.Wall(source.from(), source.to(), 0),
                                positions().pond())
                        .meets(positions().pond());
    }

    private <T extends SceneObject, R> List<R> present(Class<T> kind, long tick, BiFunction<PlacedObject, T, R> read) {
        List<R> found = new ArrayList<>();
        for (PlacedObject it : placed) {
            if (kind.isInstance(it.object)
                    && it.object.span().includes(tick, world.clock().rate())) {
                found.add(read.apply(it, kind.cast(it.object)));
            }
        }
        return found;
    }

    private void check(PlacedObject it) {
        try {
            if (basin != null
                    && it.object instanceof WaveSource source
                    && source.span().duration() > 0
                    && isOnGrid(positions().of(it, source))) {
                basin.check(positions().of(it, source));
            } else if (basin != null && it.body != null) {
                bodies.check(it.body, basin, isWater(basin, it.object.span().time()));
            }
        } catch (BadInputException e) {
            if (!it.accepted) {
                remove(it);
            }
            throw e;
        }
        world.notices().report(it.object, basin);
        it.checked = true;
        it.accepted = true;
    }

    /** Neither land nor inside an obstacle, at a time or now if that is later. */
    private Predicate<Vec2> isWater(Basin water, double from) {
        ObjectPositions grid = positions();
        double time = Math.max(from, world.time());
        List<RoundedBox> outlines = present(
                Obstacle.class,
                Ticks.at(time, world.clock().rate()),
                (it, obstacle) -> RoundedBox.of(grid.of(it, obstacle, time), grid.pond()));
        return at ->
                water.depthAt(at) > 0 && outlines.stream().allMatch(it -> it.distance(at.fromCentre(grid.pond())) > 0);
    }
}
