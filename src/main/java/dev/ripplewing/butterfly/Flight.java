package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.*;
import dev.ripplewing.scene.*;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Moves the detailed butterflies: butterfly/flight.comp, and what it needs to know of their surroundings. */
final class Flight {
    /** The size of {@code Flier} in butterfly/flier.glsl. */
    static final int BYTES_EACH = 64;

    /** The number of perches, of threats, of obstacles and of touch slots that the shader has room for. */
    private static final int SLOTS = 32;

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
            int touchWater)
            implements Block {
        static Air of(Scene scene, Vector3fc eye, double seconds, int perches, int threats, int obstacles) {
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
                    scene.get(Butterflies.TOUCH_WATER) ? 1 : 0);
        }

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, eye);
            Std140.put(out, pondMetres);
            Std140.put(out, halfExtent);
            out.putFloat(ceiling).putFloat(speed).putFloat(wingspan);
            out.putFloat(flapIntensity).putFloat(flapSpeed).putFloat(streams).putFloat(seconds);
            out.putInt(seed).putInt(perches).putInt(threats).putInt(obstacles).putInt(touchWater);
        }
    }

    private final ComputePipeline fly;
    private final PingPong<Buffer> bids;
    private final Buffer touches;

    Flight(Owner owner, Commands cmd) {
        Device device = cmd.device();
        fly = new ComputePipeline(owner, device, "butterfly/flight.comp");
        bids = new PingPong<>(
                new Buffer(owner, device, 2L * SLOTS * Integer.BYTES, Buffer.Access.GPU_ONLY),
                new Buffer(owner, device, 2L * SLOTS * Integer.BYTES, Buffer.Access.GPU_ONLY));
        touches = new Buffer(owner, device, (long) SLOTS * VEC4_BYTES, Buffer.Access.GPU_ONLY);
        Transfers.clear(cmd, bids.current());
    }

    Buffer touches() {
        return touches;
    }

    /** A step of 0 seconds places the butterflies. */
    void advance(Commands cmd, Scene scene, Surroundings surroundings, double seconds, Buffer state) {
        Binding.Slice sights = cmd.upload(3 * SLOTS * VEC4_BYTES);
        Vec2 pond = scene.get(Water.SIZE);
        int perches = put(sights, 0, surroundings.perches(), (it, slot) -> {
            Vec2 at = it.at().fromCentre(pond);
            slot.set(at.x(), it.height(), at.y(), it.radius());
        });
        int threats = put(sights, SLOTS, threats(scene, surroundings), (it, slot) -> slot.set(it));
        int obstacles = put(
                sights,
                2 * SLOTS,
                surroundings.obstacles(),
                (it, slot) -> slot.set(it.x(), it.height() - it.radius(), it.z(), it.radius()));

        Transfers.clear(cmd, bids.next());
        Transfers.clear(cmd, touches);
        cmd.barrier(
                state.as(Use.COMPUTE_UPDATE),
                bids.current().as(Use.COMPUTE_READ),
                bids.next().as(Use.COMPUTE_UPDATE),
                touches.as(Use.COMPUTE_WRITE));
        fly.bind(cmd, sights, state, bids.current(), bids.next(), touches)
                .push(cmd, Air.of(scene, surroundings.eye(), seconds, perches, threats, obstacles))
                .dispatch(cmd, (int) (state.size() / BYTES_EACH), 1);
        bids.swap();
    }

    /** Returns how many of the items had room. */
    private static <T> int put(Binding.Slice sights, int firstSlot, List<T> items, BiConsumer<T, Vector4f> fill) {
        int count = Math.min(items.size(), SLOTS);
        Vector4f slot = new Vector4f();
        for (int i = 0; i < count; i++) {
            fill.accept(items.get(i), slot);
            slot.get((firstSlot + i) * VEC4_BYTES, sights.bytes());
        }
        return count;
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
