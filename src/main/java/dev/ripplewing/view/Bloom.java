package dev.ripplewing.view;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import java.nio.ByteBuffer;

/** The glow that a lens gives bright light: a sum of ever wider blurs, made down one mip chain and up another. One chain would do if every GPU could read and write an RGBA image in one shader, but those of Intel Macs cannot. */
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

    private final Image down;
    private final Image up;
    private final ComputePipeline blur;

    Bloom(Owner owner, Device device, Image light) {
        var spec =
                Image.Spec.of(Format.RGBA16F, light.width(1), light.height(1)).withLevels(LEVELS);
        down = new Image(owner, device, spec);
        up = new Image(owner, device, spec);
        blur = new ComputePipeline(owner, device, "view/bloom.comp");
    }

    /** {@code light} must be ready to read. So is what comes back. */
    Binding record(Commands cmd, Image light) {
        int levels = down.spec().levels();
        Binding latest = light.level(0);
        for (int level = 0; level < levels; level++) {
            latest = step(cmd, latest, latest, down, level, DOWN);
        }
        cmd.barrier(down.as(Use.COMPUTE_READ));
        for (int level = levels - 2; level >= 0; level--) {
            latest = step(cmd, latest, down.level(level), up, level, UP);
        }
        cmd.barrier(up.as(Use.COMPUTE_READ));
        return latest;
    }

    private Binding step(Commands cmd, Binding source, Binding downsampled, Image chain, int level, BloomStep step) {
        cmd.barrier(chain.as(Use.COMPUTE_UPDATE));
        blur.bind(cmd, source, downsampled, chain.level(level))
                .push(cmd, step)
                .dispatch(cmd, chain.width(level), chain.height(level));
        return chain.level(level);
    }
}
