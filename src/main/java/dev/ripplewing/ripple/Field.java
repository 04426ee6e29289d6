package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Size;
import java.nio.FloatBuffer;
import java.util.function.Supplier;

/** A grid of 32-bit heights in an image. RGBA32F packs four cells a texel; R32F holds one. */
public record Field(Image image, Size grid) {
    /** Flat water. */
    static Field cleared(Owner owner, Commands cmd, Size grid, Format format) {
        int cells = cellsPerTexel(format);
        Image image = new Image(
                owner, cmd.device(), Image.Spec.of(format, (grid.width() + cells - 1) / cells, grid.height()));
        Transfers.clear(cmd, image);
        return new Field(image, grid);
    }

    int cellsPerTexel() {
        return cellsPerTexel(image.format());
    }

    /** Flat water with the same layout. */
    Field blankCopy(Owner owner, Commands cmd) {
        return cleared(owner, cmd, grid, image.format());
    }

    public void upload(Commands cmd, Heights heights) {
        Transfers.upload(cmd, image, bytes -> {
            FloatBuffer texels = bytes.asFloatBuffer();
            float[] padding = new float[paddedWidth() - grid.width()];
            for (int y = 0; y < grid.height(); y++) {
                texels.put(heights.metres(), y * grid.width(), grid.width()).put(padding);
            }
        });
    }

    /** Records a copy. Call the result once the submission has finished, and before closing {@code owner}. */
    public Supplier<Heights> download(Owner owner, Commands cmd) {
        Buffer copy = Transfers.download(owner, cmd, image);
        return () -> {
            FloatBuffer texels = copy.read().asFloatBuffer();
            float[] metres = new float[Math.toIntExact(grid.area())];
            for (int y = 0; y < grid.height(); y++) {
                texels.get(y * paddedWidth(), metres, y * grid.width(), grid.width());
            }
            return new Heights(grid.width(), grid.height(), metres);
        };
    }

    private int paddedWidth() {
        return image.width() * cellsPerTexel();
    }

    private static int cellsPerTexel(Format format) {
        return format == Format.RGBA32F ? 4 : 1;
    }
}
