package dev.ripplewing.body;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.stream.Stream;
import org.joml.Quaternionfc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** The struct of body/edit.comp. */
record BodyEdit(
        BodyForm form,
        BodyControl control,
        Vector4fc position,
        Vector4fc orientation,
        Vector4fc velocity,
        Vector4fc spin,
        int slot,
        int changes,
        int kinematic)
        implements Block {
    static final int BYTES = 288;

    static final int PLACE = 1;
    static final int RENEW = 2;
    static final int SETTLE = 4;

    /** Every edit stores the form and the controls, so this bit only asks for one. */
    static final int STEER = 8;

    static BodyEdit of(RigidBody body, BodyForm form, int changes) {
        Motion motion = body.placed();
        Quaternionfc turn = motion.orientation();
        return new BodyEdit(
                form,
                body.control(),
                new Vector4f(motion.position(), 0),
                new Vector4f(turn.x(), turn.y(), turn.z(), turn.w()),
                new Vector4f(motion.velocity(), 0),
                new Vector4f(motion.spin(), 0),
                body.index(),
                changes,
                body.isKinematic() ? 1 : 0);
    }

    @Override
    public void writeTo(ByteBuffer out) {
        form.writeTo(out);
        out.putLong(0);
        control.writeTo(out);
        Stream.of(position, orientation, velocity, spin).forEach(it -> Std140.put(out, it));
        out.putInt(slot).putInt(changes).putInt(kinematic).putInt(0);
    }
}
