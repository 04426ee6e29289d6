package dev.ripplewing.body;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** The struct of body/records.glsl. */
record BodyControl(Vector4fc force, Vector4fc torque, Vector4fc anchor, Vector4fc target) implements Block {
    static BodyControl of(Vector3fc force, Vector3fc torque, @Nullable Spring spring) {
        if (spring == null) {
            return new BodyControl(new Vector4f(force, 0), new Vector4f(torque, 0), new Vector4f(0), new Vector4f(0));
        }
        return new BodyControl(
                new Vector4f(force, (float) spring.slack()),
                new Vector4f(torque, spring.level() ? 1 : 0),
                new Vector4f(spring.anchor(), (float) (2 * Math.PI * spring.hertz())),
                new Vector4f(spring.target(), (float) spring.damping()));
    }

    @Override
    public void writeTo(ByteBuffer out) {
        Stream.of(force, torque, anchor, target).forEach(it -> Std140.put(out, it));
    }
}
