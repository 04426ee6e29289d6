package dev.ripplewing.sim;

import dev.ripplewing.basin.Basin;
import dev.ripplewing.basin.Forcing;
import dev.ripplewing.basin.Source;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Obstacle;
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
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The obstacles, shoals, sources, probes and bodies as they play, and what they do to the basin in each tick. */
public final class ObjectSimulation {
    /** An object and its identity, by which the basin tells an obstacle that has moved from one that is new. */
    private static final class Entry {
        SceneObject object;

        /** Whether it has been checked against the present water. */
        boolean checked;

        /** Whether it has ever passed. If it fails later, the water has changed and is at fault. */
        boolean accepted;

        Entry(SceneObject object) {
            this.object = object;
        }
    }

    private final World world;
    private final BodySimulation bodies;
    private final ProbeLog probes;
    private final List<Entry> entries = new ArrayList<>();

    /** Null while another solver runs. */
    private @Nullable Basin basin;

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
        return entries.stream().map(entry -> entry.object).toList();
    }

    /** Those of one kind that are there in the coming tick. */
    public <T extends SceneObject> List<T> present(Class<T> kind) {
        return present(kind, world.clock().ticks());
    }

    /** One that turns out not to fit the water is taken out again, by the call that then throws. */
    public void add(SceneObject object) {
        if (object instanceof Body body) {
            bodies.add(body);
        }
        entries.add(new Entry(object));
        if (object.needsBasin()) {
            world.wantBasin();
        }
    }

    public void remove(SceneObject object) {
        entries.remove(find(object));
        if (object instanceof Body body) {
            bodies.remove(body);
        }
    }

    /** The water takes it for the same obstacle, which has moved. */
    public void replace(Obstacle obstacle, Obstacle moved) {
        find(obstacle).object = moved;
    }

    /** Whether there is an obstacle or a body to draw. */
    public boolean anyShows() {
        return basin != null
                && (world.pointer().walls().beingDrawn() != null
                        || entries.stream().anyMatch(it -> it.object instanceof Obstacle || it.object instanceof Body));
    }

    /** The obstacles as they stand now, and the one that the pointer is drawing. */
    public List<RoundedBox> obstacleOutlines() {
        Vec2 pond = world.scene().get(Water.SIZE);
        return Stream.concat(
                        present(Obstacle.class).stream().map(this::outline),
                        Stream.ofNullable(world.pointer().walls().beingDrawn()).map(it -> RoundedBox.of(it, pond)))
                .toList();
    }

    /** As it is drawn: between the last two ticks, like the water. */
    RoundedBox outline(Obstacle obstacle) {
        Vec2 pond = world.scene().get(Water.SIZE);
        return RoundedBox.of(
                ObstacleShapes.at(obstacle, world.time() - 1 / world.clock().rate(), pond), pond);
    }

    /** Starts over with a scene's objects. */
    void replaceAll(List<SceneObject> objects) {
        entries.clear();
        bodies.clear();
        objects.forEach(this::add);
    }

    /** Brings the bed and the bodies up to a tick that is about to run. */
    void update(Commands cmd, long tick) {
        world.ripples().setShoals(present(Shoal.class, tick));
        Basin next = world.ripples().basin(cmd);
        if (!Objects.equals(next, basin)) {
            entries.forEach(entry -> entry.checked = false);
            basin = next;
        }
        bodies.moveTo(cmd, basin);
        for (Entry entry : entries) {
            // The water may be another by the time that a later object comes.
            Span span = entry.object.span();
            if (!entry.checked && span.end() > world.time() && span.time() < world.nextChangeTime()) {
                check(entry);
            }
        }
        bodies.update(cmd, tick);
    }

    /** Readies the basin for the tick that the clock has just counted. {@code stones} stand in it too. */
    void beforeTick(Commands cmd, List<Obstacle.Shape> stones) {
        if (basin == null || !world.scene().get(Water.ENABLED)) {
            return;
        }
        Clock clock = world.clock();
        long tick = clock.ticks() - 1;
        Map<Object, Obstacle.Shape> obstacles = new LinkedHashMap<>();
        stones.forEach(stone -> obstacles.put(stone, stone));
        for (Entry entry : entries) {
            if (entry.object instanceof Obstacle obstacle && obstacle.span().includes(tick, clock.rate())) {
                obstacles.put(
                        entry,
                        ObstacleShapes.at(
                                obstacle, clock.tickTime(), basin.spec().metres()));
            }
        }
        basin.setObstacles(cmd, obstacles);
        bodies.steer();
        List<Source> sources = present(WaveSource.class, tick).stream()
                .map(ObjectSimulation::forBasin)
                .toList();
        world.ripples().force(cmd, new Forcing(tick / clock.rate(), false, sources, bodies.afloat()));
    }

    private <T extends SceneObject> List<T> present(Class<T> kind, long tick) {
        List<T> found = new ArrayList<>();
        for (Entry entry : entries) {
            if (kind.isInstance(entry.object)
                    && entry.object.span().includes(tick, world.clock().rate())) {
                found.add(kind.cast(entry.object));
            }
        }
        return found;
    }

    private void check(Entry entry) {
        try {
            if (basin != null
                    && entry.object instanceof WaveSource source
                    && source.span().duration() > 0) {
                basin.check(forBasin(source));
            } else if (basin != null && entry.object instanceof Body body) {
                bodies.check(body, basin, isWater(basin, body.span().time()));
            }
        } catch (BadInputException e) {
            if (!entry.accepted) {
                remove(entry.object);
            }
            throw e;
        }
        world.notices().report(entry.object, basin);
        entry.checked = true;
        entry.accepted = true;
    }

    /** Neither land nor inside an obstacle, at a time or now if that is later. */
    private Predicate<Vec2> isWater(Basin water, double from) {
        Vec2 pond = water.spec().metres();
        double time = Math.max(from, world.time());
        List<RoundedBox> outlines = present(
                        Obstacle.class, Ticks.at(time, world.clock().rate()))
                .stream()
                .map(it -> RoundedBox.of(ObstacleShapes.at(it, time, pond), pond))
                .toList();
        return at -> water.depthAt(at) > 0 && outlines.stream().allMatch(it -> it.distance(at.fromCentre(pond)) > 0);
    }

    private Entry find(SceneObject object) {
        return entries.stream()
                .filter(entry -> entry.object.equals(object))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        object + " is not in the water: it was removed or moved, or never added"));
    }

    private static Source forBasin(WaveSource source) {
        return new Source(
                source.from(),
                source.to(),
                source.radius(),
                source.frequency(),
                source.height(),
                Math.toRadians(source.phase()),
                source.span().time(),
                source.span().duration());
    }
}
