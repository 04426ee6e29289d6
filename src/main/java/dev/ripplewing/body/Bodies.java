package dev.ripplewing.body;

import dev.ripplewing.basin.SubStep;
import dev.ripplewing.basin.SurfacePressure;
import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The bodies on one pond. Hand it to the basin as each tick's {@link SurfacePressure}, and it runs with the basin's
 * sub-steps. It holds nothing of the basin's, and so outlives one that is rebuilt: see {@link #moveTo}.
 */
public final class Bodies implements SurfacePressure {
    public static final int MOST = 16_384;

    /** A lid would be 4, but bodies press through a blur that spares the shortest waves. */
    private static final double STIFFENING = 1.2;

    /** The most that one solid takes in the geometry buffer, which may be twice as large as it need be. */
    private static final int HULL_BYTES = 1 << 18;

    /** A ray's nearest body, and the point that it meets along the body's own axes, as a spring's anchor is given. */
    public record Hit(RigidBody body, Vector3fc anchor, double distance) {}

    private final BodyBuffers buffers;
    private final Readback readback;
    private final List<@Nullable RigidBody> slots = new ArrayList<>();
    private Pond pond;
    private Owner gridOwner = new Owner();
    private BodyPasses passes;

    /** Null when the slots or the pond have changed since the GPU heard of them. */
    private @Nullable Geometry layout;

    private List<@Nullable RigidBody> laidOut = List.of();
    private @Nullable List<RigidBody> present;
    private boolean unsettled;

    /** Null until there is a sea or a current. */
    private @Nullable DoubleFunction<Binding> sea;

    /** Metres that the grid has moved in all. */
    private Vec2 moved = new Vec2(0, 0);

    private final Cached<PoseBlend> blend;

    /** Poses to draw in place of the true ones. */
    private @Nullable Buffer shown;

    public Bodies(Owner owner, Commands cmd, Pond pond) {
        blend = new Cached<>(owner);
        this.pond = pond;
        buffers = new BodyBuffers(owner, cmd);
        readback = new Readback(owner);
        owner.onClose(() -> gridOwner.close());
        passes = new BodyPasses(gridOwner, cmd, pond.grid(), buffers);
    }

    /** The device memory that this many bodies take on a grid, when the water is being settled round them. */
    public static long estimateBytes(Size grid, int bodies, int distinctHulls) {
        long images = 3L * Float.BYTES * grid.width() * grid.height();
        return images
                + 2L * bodies * (BodyBuffers.BYTES_OF_A_BODY + Readings.BYTES_OF_A_BODY)
                + (1L + distinctHulls) * HULL_BYTES;
    }

    public Pond pond() {
        return pond;
    }

    /**
     * Carries the bodies, as they are, over to another basin.
     *
     * @param waterIsNew whether that basin starts without the hollows that the bodies had made in the last
     */
    public void moveTo(Commands cmd, Pond next, boolean waterIsNew) {
        if (!next.grid().equals(pond.grid())) {
            cmd.retire(gridOwner);
            gridOwner = new Owner();
            passes = new BodyPasses(gridOwner, cmd, next.grid(), buffers);
        }
        pond = next;
        layout = null;
        if (waterIsNew) {
            all().forEach(this::settleRound);
        }
    }

    /** From now on they feel a sea, which the function gives for a number of seconds into each tick. */
    public void feel(DoubleFunction<Binding> waves) {
        sea = waves;
    }

    public boolean feelsSea() {
        return sea != null;
    }

    /** The grid has moved by so many metres. Positions are measured from its middle, so theirs change. */
    public void shift(Commands cmd, Vec2 metres) {
        upload(cmd);
        buffers.shift(cmd, metres);
        moved = moved.plus(metres);
        all().forEach(body -> body.shift(metres));
    }

    /** What is under water at the start has already displaced it, so a body that starts afloat makes no waves. */
    public RigidBody add(BodySpec spec, Motion start) {
        int slot = slots.indexOf(null);
        if (slot < 0 && slots.size() == MOST) {
            throw new BadInputException("a pond takes " + MOST + " bodies at most. Remove some");
        }
        RigidBody body = new RigidBody(spec, slot < 0 ? slots.size() : slot, start);
        if (slot < 0) {
            slots.add(body);
        } else {
            slots.set(slot, body);
        }
        if (start.position().y() < spec.shape().radius()) {
            settleRound(body);
        }
        present = null;
        layout = null;
        return body;
    }

    /** The water closes over its place. */
    public void remove(RigidBody body) {
        if (body.index() >= slots.size() || !body.equals(slots.get(body.index()))) {
            throw new BadInputException("that body is not on this pond: it was removed already, or added to another");
        }
        slots.set(body.index(), null);
        present = null;
        layout = null;
    }

    /** In the order of their indices. */
    public List<RigidBody> all() {
        if (present == null) {
            present = slots.stream().filter(Objects::nonNull).toList();
        }
        return present;
    }

    /** Asks for the bodies as the last tick left them. They reach the listener and {@link #read} once the GPU is done. */
    public void readBack(Commands cmd, Consumer<Readings> listener) {
        upload(cmd);
        readback.record(cmd, buffers, laidOut, moved, listener);
    }

    /** The latest that has come back, a frame or two old. Until there is one, the body is where it was put. */
    public Readings.Reading read(RigidBody body) {
        return readback.latest()
                .seenFrom(moved)
                .of(body)
                .orElseGet(() -> new Readings.Reading(body.placed(), Vectors.ZERO, Vectors.ZERO));
    }

    /** By the latest readings. The distance is in lengths of {@code direction}. */
    public Optional<Hit> pick(Vector3fc origin, Vector3fc direction) {
        List<Hit> hits = new ArrayList<>();
        for (RigidBody body : all()) {
            Motion motion = read(body).motion();
            Vector3f from = motion.orientation().transformInverse(origin.sub(motion.position(), new Vector3f()));
            Vector3f way = motion.orientation().transformInverse(new Vector3f(direction));
            body.spec()
                    .shape()
                    .meet(from, way)
                    .ifPresent(along -> hits.add(new Hit(body, from.fma((float) along, way), along)));
        }
        return hits.stream().min(Comparator.comparingDouble(Hit::distance));
    }

    /** An array of body/pose.glsl's struct, good for this frame. Call it outside any rendering, and state a barrier. */
    public Buffer poses(Commands cmd) {
        upload(cmd);
        return shown == null ? buffers.poses.get() : shown;
    }

    /** Until it is next called, {@link #poses} lie a share of the way toward those of the same bodies in other water. */
    public void showBlended(Commands cmd, Bodies others, double share) {
        shown = null;
        Buffer own = poses(cmd);
        shown = blend.get(cmd, own.size(), it -> new PoseBlend(it, cmd.device(), own.size()))
                .record(cmd, own, others.poses(cmd), share);
    }

    @Override
    public double stiffening() {
        return all().isEmpty() ? 1 : STIFFENING;
    }

    @Override
    public Image record(Commands cmd, SubStep step) {
        if (step.index() == 0) {
            upload(cmd);
            if (unsettled) {
                passes.settle(cmd, pond, step);
                unsettled = false;
            }
        }
        if (sea != null) {
            passes.feelSea(cmd, pond, step, sea.apply(step.index() * step.seconds()));
        }
        return passes.press(cmd, pond, step);
    }

    @Override
    public Runnable prepareSensing(Commands cmd, SubStep step) {
        return passes.prepareSense(cmd, pond, step);
    }

    @Override
    public Runnable prepareMoving(Commands cmd, SubStep step) {
        return passes.prepareMove(cmd, pond, step);
    }

    @Override
    public void endTick(Commands cmd) {
        buffers.publishPoses(cmd);
        all().forEach(RigidBody::endTick);
    }

    private void settleRound(RigidBody body) {
        body.mark(BodyEdit.SETTLE);
        unsettled = true;
    }

    private void upload(Commands cmd) {
        if (layout == null) {
            layout = new Geometry(all(), pond);
            laidOut = new ArrayList<>(slots);
            buffers.layOut(cmd, slots.size(), layout);
            all().forEach(body -> body.mark(BodyEdit.STEER));
        }
        List<BodyEdit> edits = new ArrayList<>();
        for (RigidBody body : all()) {
            int changes = body.takeChanges();
            if (changes != 0) {
                edits.add(BodyEdit.of(body, layout.formOf(body), changes));
            }
        }
        if (!edits.isEmpty()) {
            buffers.edit(cmd, edits);
        }
    }
}
