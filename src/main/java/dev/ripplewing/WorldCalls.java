package dev.ripplewing;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.SceneObject;
import dev.ripplewing.scene.Stroke;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.sim.PlacedObject;
import dev.ripplewing.sim.World;
import java.util.List;
import java.util.function.Consumer;

/** A world's {@link WorldWater}, behind the lock and the checks of whatever owns the world. */
final class WorldCalls implements WorldWater {
    private final World world;
    private final WorldObjects objects;

    WorldCalls(World world, WorldObjects objects) {
        this.world = world;
        this.objects = objects;
    }

    /** {@code results} is called once the submission has finished. Heights are measured from the still surface. */
    void sample(Commands cmd, List<Vec2> places, Consumer<List<WaterSample>> results) {
        objects.sample(cmd, places.stream().map(world.window()::onGrid).toList(), results);
    }

    @Override
    public void follow(double x, double z) {
        objects.run(() -> world.follow(place(x, z)));
    }

    @Override
    public Vec2 centre() {
        return objects.call(world.window()::centre);
    }

    @Override
    public Vec2 onGrid(double x, double z) {
        return objects.call(() -> world.window().onGrid(place(x, z)));
    }

    @Override
    public void splash(double x, double z, double radius, double depth) {
        Vec2 at = place(x, z);
        Drop checked = new Drop(0, new Vec2(0, 0), radius, depth, Drop.Shape.CRATER);
        objects.run(() -> world.splash(
                at,
                at,
                (batch, from, to) ->
                        batch.drop(from.x(), from.y(), checked.radius(), checked.height(), checked.shape())));
    }

    @Override
    public void stroke(Vec2 from, Vec2 to, double radius, double depth) {
        Stroke checked = new Stroke(0, 0, new Vec2(0, 0), new Vec2(0, 0), radius, depth);
        objects.run(() -> world.splash(
                place(from.x(), from.y()),
                place(to.x(), to.y()),
                (batch, start, end) -> batch.strokeSegment(start, end, checked.radius(), checked.height())));
    }

    @Override
    public void setBed(Heights depths, Vec2 least, Vec2 greatest) {
        objects.run(() -> world.setBed(requireNonNull(depths, "depths"), least, greatest));
    }

    @Override
    public Placed add(SceneObject object, double x, double z) {
        PlacedObject added = objects.call(() -> world.objects().add(requireNonNull(object, "object"), place(x, z)));
        return new Placed() {
            @Override
            public void moveTo(double toX, double toZ) {
                objects.run(() -> world.objects().moveAnchor(added, place(toX, toZ)));
            }

            @Override
            public FloatingBody body() {
                return objects.controls(
                        added.body().orElseThrow(() -> new IllegalStateException("this object is not a body")));
            }

            @Override
            public void remove() {
                objects.run(() -> world.objects().remove(added));
            }
        };
    }

    private static Vec2 place(double x, double z) {
        if (!(Math.abs(x) <= 1e7 && Math.abs(z) <= 1e7)) {
            throw new BadInputException("a place must lie within 10,000 km of the origin, not at " + x + ", " + z);
        }
        return new Vec2(x, z);
    }
}
