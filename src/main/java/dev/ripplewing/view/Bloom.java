package dev.ripplewing.view;

import dev.ripplewing.gpu.*;
import java.nio.ByteBuffer;

/** The glow that a lens gives bright light: a sum of ever wider blurs, made down a mip chain and back up it. */
final class Bloom {
    record BloomStep(float kept) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(kept);
        }
    }

    private static final int LEVELS = 5;
    private static final BloomStep DOWN = new BloomStep(0);
    private static final BloomStep UP = new BloomStep(0.35f);

    private final Image glow;
    private final ComputePipeline blur;

    Bloom(Owner owner, Device device, Image light) {
        glow = new Image(
                owner,
                device,
                Image.Spec.of(Format.RGBA16F, light.width(1), light.height(1)).withLevels(LEVELS));
        blur = new ComputePipeline(owner, device, "view/bloom.comp");
    }

    /** {@code light} must be ready to read. So is what comes back. */
    Binding record(Commands cmd, Image light) {
        int levels = glow.spec().levels();
        for (int level = 0; level < levels; level++) {
            step(cmd, level == 0 ? light.level(0) : glow.level(level - 1), level, DOWN);
        }
        for (int level = levels - 2; level >= 0; level--) {
            step(cmd, glow.level(level + 1), level, UP);
        }
        cmd.barrier(glow.as(Use.COMPUTE_READ));
        return glow.level(0);
    }

    private void step(Commands cmd, Binding source, int level, BloomStep step) {
        cmd.barrier(glow.as(Use.COMPUTE_UPDATE));
        blur.bind(cmd, source, glow.level(level)).push(cmd, step).dispatch(cmd, glow.width(level), glow.height(level));
    }
}
