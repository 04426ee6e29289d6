package dev.ripplewing.body;

import dev.ripplewing.scene.Vec2;
import java.util.List;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Every body at the end of one tick. */
public final class Readings {
    /** Position, orientation, velocity, spin, force and torque, as body/report.comp writes them. */
    static final int BYTES_OF_A_BODY = 6 * 4 * Float.BYTES;

    /**
     * One body. The force, in newtons, and the torque about the centre of mass are the water's alone, averaged over the
     * tick: buoyancy, waves and drag.
     */
    public record Reading(Motion motion, Vector3fc force, Vector3fc torque) {}

    private final List<@Nullable RigidBody> slots;
    private final float[] rows;

    // How far the grid had moved when they were taken, and when they are looked at.
    private final Vec2 takenFrom;
    private final Vec2 seenFrom;

    Readings(List<@Nullable RigidBody> slots, float[] rows, Vec2 takenFrom, Vec2 seenFrom) {
        this.takenFrom = takenFrom;
        this.seenFrom = seenFrom;
        this.slots = slots;
        this.rows = rows;
    }

    Readings seenFrom(Vec2 moved) {
        return new Readings(slots, rows, takenFrom, moved);
    }

    /** Empty for a body that was not there in this tick. */
    public Optional<Reading> of(RigidBody body) {
        int slot = body.index();
        if (slot >= slots.size() || !body.equals(slots.get(slot))) {
            return Optional.empty();
        }
        int at = 4 * (slots.size() + slot);
        var orientation = new Quaternionf(rows[at], rows[at + 1], rows[at + 2], rows[at + 3]);
        var motion = new Motion(vector(0, slot), orientation, vector(2, slot), vector(3, slot));
        return Optional.of(new Reading(motion.shifted(seenFrom.minus(takenFrom)), vector(4, slot), vector(5, slot)));
    }

    private Vector3fc vector(int row, int slot) {
        int at = 4 * (row * slots.size() + slot);
        return new Vector3f(rows[at], rows[at + 1], rows[at + 2]);
    }
}
