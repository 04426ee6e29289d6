package dev.ripplewing.ripple;

import dev.ripplewing.basin.Basin;
import dev.ripplewing.basin.WorldBed;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;

/** The depths that the wind's waves feel: an R32F image of metres, and how it lies under the grid. */
public record SeaDepths(Image image, DepthLookup lookup) {
    /** The struct of sea_depth.glsl. */
    public record DepthLookup(Vec2 uvPerMetre, Vec2 uvOfMiddle, float outside, boolean onlyLand) {
        ByteBuffer put(ByteBuffer out) {
            return Std140.put(Std140.put(out, uvPerMetre), uvOfMiddle)
                    .putFloat(outside)
                    .putInt(onlyLand ? 1 : 0);
        }
    }

    /** For an image that covers the grid: of depths, or if {@code onlyLand}, a shore's distances. */
    public static SeaDepths overGrid(Image image, Vec2 metres, double outside, boolean onlyLand) {
        return new SeaDepths(
                image, new DepthLookup(new Vec2(1, 1).over(metres), new Vec2(0.5, 0.5), (float) outside, onlyLand));
    }

    public static SeaDepths of(WorldBed bed, Domain domain, Basin.Offset offset) {
        WorldBed.Placement place = bed.placement();
        Vec2 cells = new Vec2(place.size().width(), place.size().height()).times(place.cellsPerTexel());
        var middle = new Vec2(
                (double) offset.columns() + domain.grid().width() / 2.0 - place.left(),
                (double) offset.rows() + domain.grid().height() / 2.0 - place.top());
        return new SeaDepths(
                bed.image(),
                new DepthLookup(
                        new Vec2(1, 1).over(cells).over(domain.cellMetres()),
                        middle.over(cells),
                        bed.outside(),
                        false));
    }
}
