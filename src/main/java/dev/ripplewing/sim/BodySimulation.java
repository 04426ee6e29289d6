package dev.ripplewing.sim;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.basin.Basin;
import dev.ripplewing.basin.Sea;
import dev.ripplewing.body.Bodies;
import dev.ripplewing.body.Pond;
import dev.ripplewing.body.RigidBody;
import dev.ripplewing.body.Shape;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Helm;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The floating bodies as they play: the scene's, and any that the garden sets afloat. */
public final class BodySimulation {
    private final World world;
    private final Cached<Bodies> cache;
    private final BodyShapes shapes = new BodyShapes();
    private final List<TrackedBody> tracked = new ArrayList<>();

    /** Null until a body first needs it. */
    private @Nullable Bodies bodies;

    /** Null while another solver runs. */
    private @Nullable Basin basin;

    private int restarts;

    // Null unless the helm has a body.
    private @Nullable SteeredBoat helm;
    private @Nullable RigidBody steered;

    BodySimulation(Owner owner, World world) {
        this.world = world;
        cache = new Cached<>(owner);
    }

    /** Null unless some body is in a basin. */
    public @Nullable Bodies afloat() {
        return basin == null || bodies == null || bodies.all().isEmpty() ? null : bodies;
    }

    /** How far the present lies between the last two ticks. Bodies wait, like the waves, while the water is off. */
    public double blend() {
        return world.scene().get(Water.ENABLED) ? Math.min(1, world.clock().tickFraction()) : 1;
    }

    /** In the order that they were added. */
    public List<TrackedBody> tracked() {
        return Collections.unmodifiableList(tracked);
    }

    /** The places among the poses of the bodies in the water that wear each model. */
    public Map<BodyShapes.Look, List<Integer>> models() {
        Map<BodyShapes.Look, List<Integer>> models = new LinkedHashMap<>();
        for (TrackedBody each : tracked) {
            BodyShapes.Look look = shapes.of(each.description().shape()).look();
            if (look != null && each.body() != null) {
                models.computeIfAbsent(look, it -> new ArrayList<>())
                        .add(each.body().index());
            }
        }
        return models;
    }

    TrackedBody add(Body body, Vec2 anchor) {
        shapes.of(body.shape()); // a bad mesh is refused now
        var added = new TrackedBody(world, body, anchor);
        tracked.add(added);
        return added;
    }

    /** Where in the world the helm has steered to, a fraction of the way through the last tick; null without one. */
    @Nullable
    Vec2 helmPosition(double fraction) {
        return helm == null ? null : helm.position(fraction);
    }

    void shift(Commands cmd, Vec2 metres) {
        if (bodies != null) {
            bodies.shift(cmd, metres);
        }
    }

    /** The first that has this description. */
    public Optional<TrackedBody> find(Body body) {
        return tracked.stream().filter(it -> it.description().equals(body)).findFirst();
    }

    void remove(TrackedBody found) {
        found.takeOut();
        tracked.remove(found);
    }

    void clear() {
        restart();
        tracked.clear();
        shapes.clear();
    }

    /** Every body starts afresh. */
    void restart() {
        tracked.forEach(TrackedBody::takeOut);
        bodies = null;
        helm = null;
        restarts++;
    }

    /** Follows the water to another basin, or to another solver if null. */
    void moveTo(Commands cmd, @Nullable Basin next) {
        if (bodies != null
                && next != null
                && (!next.equals(basin) || bodies.pond().open() != Water.isOpen(world.scene()))) {
            bodies.moveTo(cmd, pond(next), basin == null);
        }
        basin = next;
    }

    /** Launches and takes out the bodies whose time has come. */
    void update(Commands cmd, long tick) {
        for (TrackedBody body : basin == null ? List.<TrackedBody>of() : tracked) {
            if (!body.description().span().includes(tick, world.clock().rate())) {
                body.takeOut();
            } else if (body.body() == null) {
                BodyShapes.Made made = shapes.of(body.description().shape());
                body.launch(open(cmd), made.shape(), made.look() == null);
            }
        }
    }

    /** Refuses a body that has yet to be launched, and would start on land. */
    void check(TrackedBody body, Basin water, Predicate<Vec2> isWater) {
        if (body.body() == null) {
            Vec2 at = body.metres(body.description().start().at())
                    .over(water.spec().metres())
                    .plus(new Vec2(0.5, 0.5));
            pond(water).requireWater(ProbeLog.name(body.description(), tracked.indexOf(body)), at, isWater);
        }
    }

    /** After a run of ticks. The garden's own bodies are never read. */
    void readBack(Commands cmd) {
        Bodies all = afloat();
        if (all != null && !tracked.isEmpty()) {
            all.readBack(cmd, readings -> {});
        }
    }

    boolean inBasin() {
        return basin != null;
    }

    /** For adding bodies. There must be a basin. */
    Bodies open(Commands cmd) {
        if (bodies == null) {
            Pond pond = pond(requireNonNull(basin));
            bodies = cache.get(cmd, restarts, owner -> new Bodies(owner, cmd, pond));
        }
        return bodies;
    }

    /** Before each tick. The pointer counts the bodies that are in the water from 1. */
    void steer(Commands cmd) {
        int number = 0;
        int helmed = world.scene().get(Helm.BODY);
        for (TrackedBody body : tracked) {
            if (body.body() != null) {
                number++;
                body.steer(
                        world.clock().tickTime(),
                        world.pointer().drag(number),
                        number == helmed ? steerHelm(body, body.body()) : null);
            }
        }
        if (helmed == 0 || helmed > number) {
            helm = null;
        }
        Sea sea = world.ripples().sea(cmd);
        double start = world.clock().tickTime() - 1 / world.clock().rate();
        if (bodies != null && (sea.hasWaves() || sea.parameters().current().length() > 0 || bodies.feelsSea())) {
            bodies.feel(seconds -> sea.upload(cmd, world.window().centre(), start + seconds));
        }
    }

    private Vec2 steerHelm(TrackedBody tracked, RigidBody body) {
        Shape shape = body.spec().shape();
        if (helm == null || !body.equals(steered)) {
            double heading = Math.toRadians(tracked.description().start().yaw());
            Vec2 bow = new Vec2(Math.cos(heading), Math.sin(heading))
                    .times(TrackedBody.bow(shape).x());
            helm = new SteeredBoat(
                    tracked.metres(tracked.description().start().at())
                            .plus(bow)
                            .plus(world.window().centre()),
                    heading,
                    shape.radius());
            steered = body;
        }
        Basin water = requireNonNull(basin);
        helm.tick(
                world.scene(),
                1 / world.clock().rate(),
                at -> water.depthAt(world.window().onGrid(at)) > -shape.low().y());
        world.window().follow(helm.position(1));
        return helm.position(1);
    }

    /** The number that {@link #steer} gives the body on a ray, or 0. */
    int pick(Vector3fc origin, Vector3fc direction) {
        Bodies all = afloat();
        List<RigidBody> inWater =
                tracked.stream().map(TrackedBody::body).filter(Objects::nonNull).toList();
        return all == null
                ? 0
                : all.pick(origin, direction)
                        .map(hit -> 1 + inWater.indexOf(hit.body()))
                        .orElse(0);
    }

    private Pond pond(Basin water) {
        Scene scene = world.scene();
        return new Pond(
                water.spec().metres(),
                water.spec().grid(),
                scene.get(Water.GRAVITY),
                scene.get(Water.DENSITY),
                Water.isOpen(scene));
    }
}
