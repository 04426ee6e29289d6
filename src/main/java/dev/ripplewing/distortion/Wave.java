package dev.ripplewing.distortion;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;

/** One wave in one frame, as distortion/waves.glsl lays it out. */
record Wave(Vec2 at, float radius, float turns, float strength, float crest, float clearDepth, float fullDepth)
        implements Block {
    static final int BYTES = 32;

    /** Its age is applied here, in doubles, so that the clock may run for months. */
    static Wave of(Anchor anchor, double age, ShockwaveParameters parameters, double aspect) {
        double fade = Math.min(1, 4 * (1 - age / parameters.lifetime()));
        return new Wave(
                new Vec2(anchor.at().x() * aspect, anchor.at().y()),
                (float) (parameters.speed() * age),
                (float) Math.IEEEremainder(parameters.phaseSpeed() * age / (2 * Math.PI), 1),
                (float) (parameters.strength() * fade),
                (float) (parameters.crest() * fade),
                anchor.clearDepth(),
                anchor.fullDepth());
    }

    @Override
    public void writeTo(ByteBuffer out) {
        Std140.put(out, at).putFloat(radius).putFloat(turns);
        out.putFloat(strength).putFloat(crest).putFloat(clearDepth).putFloat(fullDepth);
    }
}
