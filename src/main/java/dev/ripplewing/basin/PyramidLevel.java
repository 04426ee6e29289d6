package dev.ripplewing.basin;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.scene.Size;

/** The images of one level of the pyramid. */
final class PyramidLevel {
    /** For each cell of the level, the images of its parents apart. */
    static final int BYTES_PER_CELL = 16 + 8 * 2 + 4 + 1;

    final Size blocks;

    /** As in cells.glsl. */
    final Image cells;

    // A block to a texel, as in window.glsl and pack.comp.
    final Image water;
    final Image passX;
    final Image passY;
    final Image spreadWeight;
    final Image weightX;
    final Image weightY;
    final Image twist;
    final Image detailWeight;

    /** This level's own part of the rise. */
    final Image term;

    /** A value for each block: the potential on the way down, and what the coarser levels give on the way up. */
    final Image parents;

    PyramidLevel(Owner owner, Commands cmd, Size size) {
        blocks = half(size);
        Size bordered = new Size(blocks.width() + 2, blocks.height() + 2);
        cells = cleared(owner, cmd, Format.RGBA32F, size);
        water = cleared(owner, cmd, Format.RGBA16F, bordered);
        passX = cleared(owner, cmd, Format.RGBA16F, bordered);
        passY = cleared(owner, cmd, Format.RGBA16F, bordered);
        spreadWeight = cleared(owner, cmd, Format.RGBA16F, bordered);
        weightX = cleared(owner, cmd, Format.RGBA16F, bordered);
        weightY = cleared(owner, cmd, Format.RGBA16F, bordered);
        twist = cleared(owner, cmd, Format.RGBA16F, bordered);
        detailWeight = cleared(owner, cmd, Format.RGBA16F, bordered);
        term = cleared(owner, cmd, Format.R32F, whole(size));
        parents = cleared(owner, cmd, Format.R32F, whole(blocks));
    }

    static Image cleared(Owner owner, Commands cmd, Format format, Size size) {
        Image image = new Image(owner, cmd.device(), Image.Spec.of(format, size.width(), size.height()));
        Transfers.clear(cmd, image);
        return image;
    }

    private static Size half(Size size) {
        return new Size((size.width() + 1) / 2, (size.height() + 1) / 2);
    }

    /** Rounded up to whole blocks. */
    private static Size whole(Size size) {
        return new Size(2 * half(size).width(), 2 * half(size).height());
    }
}
