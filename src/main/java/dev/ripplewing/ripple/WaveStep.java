package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Block;
import java.nio.ByteBuffer;

/** The push constants of every classic kernel. */
record WaveStep(float damping) implements Block {
    @Override
    public void writeTo(ByteBuffer out) {
        out.putFloat(damping);
    }
}
