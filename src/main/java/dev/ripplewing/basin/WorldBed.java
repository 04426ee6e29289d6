package dev.ripplewing.basin;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.util.DoubleSummaryStatistics;

/**
 * A bed that stays where it is in the world while the grid moves over it. Its texels are whole blocks of the grid's
 * cells, so that a move needs no resampling, and a cell is either all water or all land.
 */
public final class WorldBed {
    /** The most texels along a side. A larger bed gets texels of several cells. */
    public static final int MOST_SIDE = 4096;

    /** Where the texels lie: {@code left} and {@code top} count cells from the corner of the grid as it first stood. */
    public record Placement(int left, int top, int cellsPerTexel, Size size) {
        /** Over a rectangle that is given in such cells. */
        public static Placement covering(Vec2 low, Vec2 high) {
            double left = Math.floor(low.x());
            double top = Math.floor(low.y());
            if (Math.max(low.length(), high.length()) > 1e9) {
                throw new BadInputException(
                        "the bed reaches over a billion cells from the water. Check its units, or move water.center onto it");
            }
            int factor = 1 + (int) (Math.max(high.x() - left, high.y() - top) / MOST_SIDE);
            return new Placement(
                    (int) left,
                    (int) top,
                    factor,
                    new Size(1 + (int) ((high.x() - left) / factor), 1 + (int) ((high.y() - top) / factor)));
        }
    }

    private final Placement placement;
    private final float[] depths;
    private final float outside;
    private final Image image;
    private final DoubleSummaryStatistics range = new DoubleSummaryStatistics();

    /** {@code depths} are metres, 0 for land, and infinite for what is as deep as {@code outside}. It keeps the array. */
    public WorldBed(Owner owner, Commands cmd, Placement placement, float[] depths, double outside) {
        this.placement = placement;
        this.depths = depths;
        this.outside = (float) outside;
        range.accept(this.outside);
        for (int i = 0; i < depths.length; i++) {
            depths[i] = Float.isInfinite(depths[i]) ? this.outside : Math.max(depths[i], 0);
            if (depths[i] > 0) {
                range.accept(depths[i]);
            }
        }
        image = new Image(
                owner,
                cmd.device(),
                Image.Spec.of(
                        Format.R32F, placement.size().width(), placement.size().height()));
        Transfers.upload(cmd, image, bytes -> bytes.asFloatBuffer().put(depths));
    }

    public Placement placement() {
        return placement;
    }

    public Image image() {
        return image;
    }

    /** Metres of water beyond the texels. */
    public float outside() {
        return outside;
    }

    public double deepest() {
        return range.getMax();
    }

    /** Metres, at a cell that is counted as {@link Placement} counts them. */
    public double depthAt(long column, long row) {
        long x = Math.floorDiv(column - placement.left(), placement.cellsPerTexel());
        long y = Math.floorDiv(row - placement.top(), placement.cellsPerTexel());
        Size size = placement.size();
        return x < 0 || y < 0 || x >= size.width() || y >= size.height()
                ? outside
                : depths[(int) (y * size.width() + x)];
    }

    DoubleSummaryStatistics range() {
        return range;
    }
}
