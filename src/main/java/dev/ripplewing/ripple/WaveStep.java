package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Water;
import java.nio.ByteBuffer;

/** The push constants of every classic kernel. */
record WaveStep(float damping) implements Block {
    static WaveStep of(Scene scene) {
        return new WaveStep(scene.get(Water.DAMPING).floatValue());
    }

    @Override
    public void writeTo(ByteBuffer out) {
        out.putFloat(damping);
    }
}
