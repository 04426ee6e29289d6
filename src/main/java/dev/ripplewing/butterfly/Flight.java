package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Moves the detailed butterflies: butterfly/flight.comp, and what it needs to know of their surroundings. */
final class Flight implements Motion {
    /** The size of {@code Butterfly} in butterfly/butterfly.glsl. */
    static final int BYTES_EACH = 64;

    private static final int VEC4_BYTES = 16;

    /** How far a blast's front goes, as a share of the pond's length. */
    private static final double BLAST_REACH = 0.4;

    private static final double POINTER_REACH_WINGSPANS = 2;

    private static final double POINTER_FLEE_SECONDS = 0.3;
    private static final double BLAST_FLEE_SECONDS = 0.9;

    record FlightStep(
            Vector3fc eye,
            Vec2 pondMetres,
            Vec2 halfExtent,
            float ceiling,
            float speed,
            float wingspan,
            float flapIntensity,
            float flapSpeed,
            float streams,
            float seconds,
            int seed,
            int perches,
            int threats,
            int obstacles,
            int touchWater,
            int count)
            implements Block {
        static FlightStep of(
                Flock.Spec flock, FlockParameters parameters, Surroundings surroundings, int threats, double seconds) {
            Vec2 pond = parameters.pondMetres();
            double half = Math.max(parameters.spread() / 2, 1e-3);
            double least = parameters.leastHalfExtent();
            return new FlightStep(
                    surroundings.eye(),
                    pond,
                    new Vec2(Math.max(least, half * pond.x()), Math.max(least, half * pond.y())),
                    (float) parameters.ceiling(),
                    (float) parameters.speed(),
                    (float) parameters.wingspan(),
                    (float) parameters.flapIntensity(),
                    (float) parameters.flapSpeed(),
                    (float) parameters.streams(),
                    (float) seconds,
                    flock.seed(),
                    surroundings.perches().size(),
                    threats,
                    surroundings.obstacles().size(),
                    parameters.touchWater() ? 1 : 0,
                    flock.count());
        }

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, eye);
            Std140.put(out, pondMetres);
            Std140.put(out, halfExtent);
            out.putFloat(ceiling).putFloat(speed).putFloat(wingspan);
            out.putFloat(flapIntensity).putFloat(flapSpeed).putFloat(streams).putFloat(seconds);
            out.putInt(seed)
                    .putInt(perches)
                    .putInt(threats)
                    .putInt(obstacles)
                    .putInt(touchWater)
                    .putInt(count);
        }
    }

    /** Butterflies within {@code reachMetres} of a position on the pond flee from it. */
    private record Threat(Vec2 at, double reachMetres, double fleeSeconds) {}

    private final Flock.Spec flock;
    private final Buffer state;
    private final ComputePipeline fly;
    private final Reservations reservations;
    private final Cached<TouchHistory> histories;

    /** Null while they cannot touch the water. */
    private @Nullable TouchHistory history;

    Flight(Owner owner, Device device, Flock.Spec flock) {
        this.flock = flock;
        state = new Buffer(owner, device, (long) flock.count() * BYTES_EACH, Buffer.Access.GPU_ONLY);
        fly = new ComputePipeline(owner, device, "butterfly/flight.comp");
        reservations = new Reservations(owner, device);
        histories = new Cached<>(owner);
    }

    @Override
    public Buffer state() {
        return state;
    }

    @Override
    public void advance(
            Commands cmd, long tick, FlockParameters parameters, Surroundings surroundings, double seconds) {
        List<Threat> threats = threats(parameters, surroundings);
        Binding around = upload(cmd, parameters.pondMetres(), surroundings, threats);
        Buffer touches = addTouches(cmd, tick, parameters);
        Buffer bids = reservations.beginTick(cmd, surroundings.perches().size(), touches);
        cmd.barrier(state.as(Use.COMPUTE_UPDATE), bids.as(Use.COMPUTE_UPDATE), touches.as(Use.COMPUTE_WRITE));
        fly.bind(cmd, around, state, bids, touches)
                .push(cmd, FlightStep.of(flock, parameters, surroundings, threats.size(), seconds))
                .dispatch(cmd, flock.count(), 1);
    }

    @Override
    public @Nullable Buffer touches(long tick) {
        return history == null ? null : history.find(tick);
    }

    /** The buffer for this tick's touches. The shader needs one even if it writes none. */
    private Buffer addTouches(Commands cmd, long tick, FlockParameters parameters) {
        int kept = parameters.touchWater() ? (int) Math.ceil(parameters.tickRate()) + 1 : 1;
        history = null; // it may be retired, even if the next line fails
        TouchHistory current = histories.get(cmd, kept, owner -> new TouchHistory(owner, cmd.device(), kept));
        history = parameters.touchWater() ? current : null;
        return current.add(tick);
    }

    /** As butterfly/surroundings.glsl lays them out. */
    private static Binding upload(Commands cmd, Vec2 pondMetres, Surroundings surroundings, List<Threat> threats) {
        int count = surroundings.perches().size()
                + threats.size()
                + surroundings.obstacles().size();
        Binding.Slice out = cmd.upload(Math.max(1, count) * VEC4_BYTES); // a binding cannot be empty
        for (Garden.Perch it : surroundings.perches()) {
            Vec2 at = it.at().fromCentre(pondMetres);
            put(out, at.x(), it.height(), at.y(), it.radius());
        }
        for (Threat it : threats) {
            Vec2 at = it.at().fromCentre(pondMetres);
            put(out, at.x(), at.y(), it.reachMetres(), it.fleeSeconds());
        }
        surroundings.obstacles().forEach(it -> put(out, it.x(), it.height() - it.radius(), it.z(), it.radius()));
        return out;
    }

    private static void put(Binding.Slice out, double x, double y, double z, double w) {
        out.bytes().putFloat((float) x).putFloat((float) y).putFloat((float) z).putFloat((float) w);
    }

    private static List<Threat> threats(FlockParameters parameters, Surroundings surroundings) {
        List<Threat> threats = new ArrayList<>();
        Vec2 pointer = surroundings.pointer();
        if (parameters.shy() && pointer != null) {
            threats.add(new Threat(pointer, POINTER_REACH_WINGSPANS * parameters.wingspan(), POINTER_FLEE_SECONDS));
        }
        double pondLength =
                Math.max(parameters.pondMetres().x(), parameters.pondMetres().y());
        double tick = parameters.tickSeconds();
        for (Surroundings.Blast blast : surroundings.blasts()) {
            if (parameters.scatter() && blast.age() <= Surroundings.Blast.SECONDS + tick) {
                double front = Math.min(1, (blast.age() + tick) / Surroundings.Blast.SECONDS);
                threats.add(new Threat(blast.at(), front * BLAST_REACH * pondLength, BLAST_FLEE_SECONDS));
            }
        }
        return threats;
    }
}
