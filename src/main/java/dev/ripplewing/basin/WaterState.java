package dev.ripplewing.basin;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.PingPong;
import dev.ripplewing.scene.Size;
import java.util.function.Supplier;

/**
 * The water's R32F images, a texel to a cell.
 *
 * @param settled the heights as the last tick left them, before anything was added
 * @param potential half a sub-step behind the heights
 */
record WaterState(
        Image height, Image settled, Image rise, PingPong<Image> potential, Image share, Image depth, Image scratch) {
    static final int BYTES_PER_CELL = 8 * Float.BYTES;

    static WaterState flat(Owner owner, Commands cmd, Size grid) {
        Supplier<Image> image = () -> PyramidLevel.cleared(owner, cmd, Format.R32F, grid);
        return new WaterState(
                image.get(),
                image.get(),
                image.get(),
                new PingPong<>(image.get(), image.get()),
                image.get(),
                image.get(),
                image.get());
    }
}
