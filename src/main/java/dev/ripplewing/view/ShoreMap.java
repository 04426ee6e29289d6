package dev.ripplewing.view;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import org.jspecify.annotations.Nullable;

/** A shore, for the CPU and, as include/shore.glsl reads it, for the GPU. */
public record ShoreMap(Shore shore, Image image) {
    /**
     * What a shore is made from.
     *
     * @param mask a picture of the water and the land; if null, the outline is used
     */
    public record Parameters(@Nullable FileVersion mask, Water.Outline outline, Vec2 metres) {
        /** Reads the mask, if there is one. */
        public Shore read() {
            return mask == null ? Shore.of(outline, metres) : ShoreMask.read(mask.path(), metres);
        }
    }

    public static ShoreMap of(Owner owner, Commands cmd, Shore shore) {
        Size size = shore.size();
        Image image = new Image(owner, cmd.device(), Image.Spec.of(Format.R32F, size.width(), size.height()));
        Transfers.upload(cmd, image, bytes -> {
            for (int i = 0; i < size.area(); i++) {
                bytes.putFloat(shore.sample(i % size.width(), i / size.width()));
            }
        });
        return new ShoreMap(shore, image);
    }

    /** With no land. */
    public static ShoreMap openWater(Owner owner, Commands cmd, Vec2 metres) {
        return of(owner, cmd, Shore.of(Water.Outline.RECTANGLE, metres));
    }
}
