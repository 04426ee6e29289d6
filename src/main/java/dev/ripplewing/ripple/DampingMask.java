package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.view.ShoreMap;
import org.jspecify.annotations.Nullable;

/** Shores and absorbing edges as one factor for each cell: the share of a wave that survives a step there. */
final class DampingMask {
    private record Key(Losses losses, ShoreMap shore, Image.Spec layout) {}

    private final Cached<Field> mask;
    private final Cached<ComputePipeline> pipeline;

    DampingMask(Owner owner) {
        mask = new Cached<>(owner);
        pipeline = new Cached<>(owner);
    }

    /** Laid out like {@code field}, and ready to read. Null in open water with reflecting edges, which need none. */
    @Nullable
    Field get(Commands cmd, Losses losses, ShoreMap shore, Field field) {
        if (!shore.shore().hasLand() && !losses.atEdges()) {
            return null;
        }
        int packing = field.cellsPerTexel();
        return mask.get(cmd, new Key(losses, shore, field.image().spec()), owner -> {
            Image image = new Image(owner, cmd.device(), field.image().spec());
            cmd.barrier(shore.image().as(Use.COMPUTE_READ), image.as(Use.COMPUTE_WRITE));
            pipeline.get(cmd, packing, it -> new ComputePipeline(it, cmd.device(), "ripple/damping_mask.comp", packing))
                    .bind(cmd, shore.image(), image)
                    .push(cmd, losses)
                    .dispatch(cmd, image.width(), image.height());
            cmd.barrier(image.as(Use.COMPUTE_READ));
            return new Field(image, field.grid());
        });
    }
}
