package dev.ripplewing.backdrop;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.ShoreMap;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** The water from straight above, coloured by height, with the bed's contours and a scale. */
public final class HeightMapPass {
    /** Two positions on the pond. */
    public record Segment(Vec2 from, Vec2 to) {}

    /** {@code range} is the height in metres at the top of the scale. The surface map holds heights times {@code relief}. Probes are numbered from 1. */
    public record Legend(double range, double relief, List<Vec2> probes, List<Segment> sources) {}

    record HeightScale(Vector4fc bar, float range, int hasBed) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, bar).putFloat(range).putInt(hasBed);
        }
    }

    private final GraphicsPipeline map;
    private final GraphicsPipeline lines;
    private final Image shore;

    public HeightMapPass(Owner owner, Device device, ShoreMap shore, Target.Formats formats) {
        this.shore = shore.image();
        map = new GraphicsPipeline(
                owner,
                device,
                GraphicsPipeline.FULLSCREEN,
                "backdrop/height_map.frag",
                GraphicsPipeline.Mode.FILL,
                formats);
        lines = new GraphicsPipeline(
                owner, device, "backdrop/lines.vert", "backdrop/lines.frag", GraphicsPipeline.Mode.OVERLAY, formats);
    }

    /** {@code depths} is R32F metres over the pond, or null where the solver knows no bed. */
    public void draw(Commands cmd, DrawContext context, Image surface, @Nullable Image depths, Legend legend) {
        MapLegend layout = new MapLegend(context.camera());
        LineBatch batch = layout.lines(legend);
        Binding segments = batch.upload(cmd);
        Image bed = depths == null ? shore : depths;
        var scale = new HeightScale(
                layout.bar(),
                (float) Math.max(legend.range() * legend.relief(), Float.MIN_NORMAL),
                depths == null ? 0 : 1);
        cmd.pass("water", () -> {
            cmd.barrier(surface.as(Use.DRAW_READ), shore.as(Use.DRAW_READ), bed.as(Use.DRAW_READ));
            context.target().render(cmd, Target.Start.OVERWRITE, () -> {
                map.bind(cmd, context.view(), surface.sampled(Filter.TRILINEAR), shore, bed)
                        .push(cmd, scale)
                        .drawFullscreen(cmd);
                lines.bind(cmd, context.view(), segments).draw(cmd, 6, batch.count());
            });
        });
    }
}
