package dev.ripplewing;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.body.Motion;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.SceneObject;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Vec3;
import dev.ripplewing.sim.TrackedBody;
import dev.ripplewing.sim.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A world's objects, behind the lock and the checks of whatever owns the world. */
final class WorldObjects implements WaterObjects {
    private final World world;
    private final Consumer<Runnable> guard;

    /** {@code guard} runs a public call, or throws if the owner is closed. */
    WorldObjects(World world, Consumer<Runnable> guard) {
        this.world = world;
        this.guard = guard;
    }

    /** {@code results} is called once the submission has finished. */
    void sample(Commands cmd, List<Vec2> points, Consumer<List<WaterSample>> results) {
        requireFinite(points);
        if (points.isEmpty()) {
            cmd.retire(() -> results.accept(List.of()));
            return;
        }
        double known = world.ripples().basin(cmd) == null ? Double.NaN : 1;
        world.ripples()
                .sample(
                        cmd,
                        points,
                        readings -> results.accept(readings.stream()
                                .map(it -> new WaterSample(
                                        it.height(),
                                        it.slope(),
                                        new Vec3(
                                                known * it.velocity().x(),
                                                known * it.rise(),
                                                known * it.velocity().y()),
                                        known * it.depth()))
                                .toList()));
    }

    static void requireFinite(List<Vec2> points) {
        for (Vec2 point : requireNonNull(points, "points")) {
            if (!Float.isFinite((float) point.x()) || !Float.isFinite((float) point.y())) {
                throw new IllegalArgumentException("a point must be finite, not " + point);
            }
        }
    }

    @Override
    public void setBed(Heights depths) {
        guard.accept(() -> world.setBed(requireNonNull(depths, "depths")));
    }

    @Override
    public void clearBed() {
        guard.accept(() -> world.setBed(null));
    }

    @Override
    public void add(SceneObject object) {
        guard.accept(() -> world.objects()
                .add(requireNonNull(object, "object"), world.window().centre()));
    }

    @Override
    public void remove(SceneObject object) {
        guard.accept(() -> world.objects().remove(world.objects().find(requireNonNull(object, "object"))));
    }

    @Override
    public Obstacle move(Obstacle obstacle, Obstacle.Shape to) {
        Obstacle moved = new Obstacle(to).during(obstacle.span());
        guard.accept(() -> world.objects().replace(obstacle, moved));
        return moved;
    }

    @Override
    public List<SceneObject> all() {
        return call(() -> world.objects().all());
    }

    @Override
    public FloatingBody body(Body body) {
        return new Controls(call(() -> world.objects()
                .bodies()
                .find(requireNonNull(body, "body"))
                .orElseThrow(() ->
                        new BadInputException("body \"" + body.name() + "\" is not in the water. Add it first"))));
    }

    @Override
    public List<String> log(Consumer<double[]> rows) {
        return call(() -> world.objects().probes().start(requireNonNull(rows, "rows")));
    }

    FloatingBody controls(TrackedBody body) {
        return new Controls(body);
    }

    void run(Runnable work) {
        guard.accept(work);
    }

    <T> T call(Supplier<T> work) {
        List<T> result = new ArrayList<>(1);
        guard.accept(() -> result.add(work.get()));
        return result.get(0);
    }

    private final class Controls implements FloatingBody {
        private final TrackedBody body;

        Controls(TrackedBody body) {
            this.body = body;
        }

        @Override
        public Optional<Reading> read() {
            return call(() -> body.reading()
                    .map(it -> new Reading(
                            new State(
                                    world.origin().add(it.motion().position(), new Vector3d()),
                                    it.motion().orientation(),
                                    it.motion().velocity(),
                                    it.motion().spin()),
                            it.force(),
                            it.torque())));
        }

        @Override
        public void setForce(Vector3fc force, Vector3fc torque) {
            control(() -> body.setForce(force, torque));
        }

        @Override
        public void drive(State state) {
            control(() -> body.drive(
                    new Vec2(state.position().x(), state.position().z()),
                    new Motion(
                            new Vector3f(
                                    0,
                                    (float) (state.position().y()
                                            - world.origin().y()),
                                    0),
                            state.orientation(),
                            state.velocity(),
                            state.spin())));
        }

        @Override
        public void release() {
            control(body::release);
        }

        private void control(Runnable work) {
            guard.accept(() -> {
                if (!world.objects().bodies().tracked().contains(body)) {
                    throw new IllegalStateException("this body has been removed");
                }
                work.run();
            });
        }
    }
}
