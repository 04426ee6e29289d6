package dev.ripplewing.body;

import dev.ripplewing.basin.SubStep;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;

/** The push constants of body/step.glsl. */
record BodyStep(
        Vec2 cell,
        float seconds,
        float gravity,
        float density,
        float tickShare,
        int count,
        int side,
        boolean settling,
        boolean open)
        implements Block {
    static BodyStep of(Pond pond, SubStep step, BodyBuffers buffers, boolean settling) {
        return new BodyStep(
                pond.cell(),
                (float) step.seconds(),
                (float) pond.gravity(),
                (float) pond.density(),
                1f / (step.index() + 1),
                buffers.slots(),
                buffers.side(),
                settling,
                pond.open());
    }

    @Override
    public void writeTo(ByteBuffer out) {
        Std140.put(out, cell)
                .putFloat(seconds)
                .putFloat(gravity)
                .putFloat(density)
                .putFloat(tickShare);
        out.putInt(count).putInt(side).putInt(settling ? 1 : 0).putInt(open ? 1 : 0);
    }
}
