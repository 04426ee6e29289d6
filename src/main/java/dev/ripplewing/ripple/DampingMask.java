package dev.ripplewing.ripple;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.ShoreMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shores and absorbing edges, as the one factor for each cell that both solvers and the splats read. */
final class DampingMask {
    private final Cached<Field> mask;

    DampingMask(Owner owner) {
        mask = new Cached<>(owner);
    }

    /** Laid out like {@code field}, and ready to read. Null in open water with reflecting edges, which need none. */
    @Nullable
    Field get(Commands cmd, Scene scene, ShoreMap shore, Field field) {
        if (!shore.shore().hasLand() && scene.get(Water.EDGES) == Water.Edges.REFLECT) {
            return null;
        }
        Losses losses = Losses.of(scene);
        return mask.get(cmd, List.of(losses, shore), owner -> {
            Image image = new Image(owner, cmd.device(), field.image().spec());
            cmd.barrier(shore.image().as(Use.COMPUTE_READ), image.as(Use.COMPUTE_WRITE));
            new ComputePipeline(owner, cmd.device(), "ripple/damping_mask.comp", field.cellsPerTexel())
                    .bind(cmd, shore.image(), image)
                    .push(cmd, losses)
                    .dispatch(cmd, image.width(), image.height());
            cmd.barrier(image.as(Use.COMPUTE_READ));
            return new Field(image, field.grid());
        });
    }
}
