package dev.ripplewing.basin;

import dev.ripplewing.gpu.Block;
import java.nio.ByteBuffer;

/** The absorbing band along one edge, as in edges.glsl. */
record Band(float cells, float strength, float power) implements Block {
    static final Band NONE = new Band(1, 0, 1);

    @Override
    public void writeTo(ByteBuffer out) {
        out.putFloat(cells).putFloat(strength).putFloat(power);
    }
}
