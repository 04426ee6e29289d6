package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Mesh;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Moves the detailed butterflies: butterfly/flight.comp, and what it needs to know of their surroundings. */
final class Flight {
    /** The size of {@code Flier} in butterfly/flier.glsl. */
    static final int BYTES_EACH = 64;

    private static final int VEC4_BYTES = 16;

    /** How far a blast's front goes, as a share of the pond's length. */
    private static final double BLAST_REACH = 0.4;

    private static final double POINTER_REACH_WINGSPANS = 2;

    /** In its radii. */
    private static final double ROOM_ROUND_A_MESH = 1.5;

    record Air(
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
        static Air of(Scene scene, Vector3fc eye, double seconds, int perches, int threats, int obstacles, int count) {
            Vec2 pond = scene.get(Water.SIZE);
            double half = Math.max(scene.get(Butterflies.SPREAD) / 2, 1e-3);
            double least = Mesh.shows(scene) ? ROOM_ROUND_A_MESH * Mesh.radius(scene) : 0;
            return new Air(
                    eye,
                    pond,
                    new Vec2(Math.max(least, half * pond.x()), Math.max(least, half * pond.y())),
                    scene.get(Butterflies.CEILING).floatValue(),
                    scene.get(Butterflies.SPEED).floatValue(),
                    scene.get(Butterflies.WINGSPAN).floatValue(),
                    scene.get(Butterflies.FLAP_INTENSITY).floatValue(),
                    scene.get(Butterflies.FLAP_SPEED).floatValue(),
                    scene.get(Butterflies.STREAMS).floatValue(),
                    (float) seconds,
                    scene.get(Settings.SEED),
                    perches,
                    threats,
                    obstacles,
                    scene.get(Butterflies.TOUCH_WATER) ? 1 : 0,
                    count);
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

    private final ComputePipeline fly;
    private final Seats seats;
    private final Cached<TouchHistory> histories;
    private @Nullable TouchHistory history;

    Flight(Owner owner, Commands cmd) {
        fly = new ComputePipeline(owner, cmd.device(), "butterfly/flight.comp");
        seats = new Seats(owner, cmd.device());
        histories = new Cached<>(owner);
    }

    @Nullable
    Buffer touches(long tick) {
        return history == null ? null : history.find(tick);
    }

    /** A step of 0 seconds places the butterflies. */
    void advance(Commands cmd, long tick, Scene scene, Surroundings surroundings, double seconds, Buffer state) {
        List<Vector4f> threats = threats(scene, surroundings);
        int perches = surroundings.perches().size();
        int obstacles = surroundings.obstacles().size();
        // A binding cannot be empty.
        Binding.Slice sights = cmd.upload(Math.max(1, perches + threats.size() + obstacles) * VEC4_BYTES);
        for (Garden.Perch it : surroundings.perches()) {
            Vec2 at = it.at().fromCentre(scene.get(Water.SIZE));
            put(sights, at.x(), it.height(), at.y(), it.radius());
        }
        threats.forEach(it -> put(sights, it.x, it.y, it.z, it.w));
        surroundings.obstacles().forEach(it -> put(sights, it.x(), it.height() - it.radius(), it.z(), it.radius()));

        boolean touching = scene.get(Butterflies.TOUCH_WATER);
        int kept = touching ? (int) Math.ceil(scene.get(Settings.TICK_RATE)) + 1 : 1;
        history = null;
        TouchHistory current = histories.get(cmd, kept, owner -> new TouchHistory(owner, cmd.device(), kept));
        Buffer touches = current.add(tick);
        history = touching ? current : null;
        Buffer bids = seats.beginTick(cmd, perches, touches);
        int count = (int) (state.size() / BYTES_EACH);
        cmd.barrier(state.as(Use.COMPUTE_UPDATE), bids.as(Use.COMPUTE_UPDATE), touches.as(Use.COMPUTE_WRITE));
        fly.bind(cmd, sights, state, bids, touches)
                .push(cmd, Air.of(scene, surroundings.eye(), seconds, perches, threats.size(), obstacles, count))
                .dispatch(cmd, count, 1);
    }

    private static void put(Binding.Slice out, double x, double y, double z, double w) {
        out.bytes().putFloat((float) x).putFloat((float) y).putFloat((float) z).putFloat((float) w);
    }

    private static List<Vector4f> threats(Scene scene, Surroundings surroundings) {
        List<Vector4f> threats = new ArrayList<>();
        Vec2 pointer = surroundings.pointer();
        if (scene.get(Butterflies.SHY) && pointer != null) {
            threats.add(threat(scene, pointer, POINTER_REACH_WINGSPANS * scene.get(Butterflies.WINGSPAN), 0.3));
        }
        Vec2 pond = scene.get(Water.SIZE);
        double tick = 1 / scene.get(Settings.TICK_RATE);
        for (Surroundings.Blast blast : surroundings.blasts()) {
            if (scene.get(Butterflies.SCATTER) && blast.age() <= Surroundings.Blast.SECONDS + tick) {
                double front = Math.min(1, (blast.age() + tick) / Surroundings.Blast.SECONDS);
                threats.add(threat(scene, blast.at(), front * BLAST_REACH * Math.max(pond.x(), pond.y()), 0.9));
            }
        }
        return threats;
    }

    private static Vector4f threat(Scene scene, Vec2 onPond, double reachMetres, double fleeSeconds) {
        Vec2 at = onPond.fromCentre(scene.get(Water.SIZE));
        return new Vector4f().set(at.x(), at.y(), reachMetres, fleeSeconds);
    }
}
