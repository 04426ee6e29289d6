package dev.ripplewing.garden;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;

/** The push constants of garden/blade.vert. */
record LawnTile(Vec2 offset, float widen) implements Block {
    static final LawnTile IN_PLACE = new LawnTile(new Vec2(0, 0), 1);

    @Override
    public void writeTo(ByteBuffer out) {
        Std140.put(out, offset).putFloat(widen);
    }
}
