package dev.ripplewing.backdrop;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.view.RoundedBox;
import java.nio.ByteBuffer;
import java.util.List;

/** Draws obstacles as upright prisms over what a target holds. */
public final class ObstaclePass {
    /** As in backdrop/obstacle.vert. */
    private static final int SIDES = 32;

    /** Each side has a rectangle and a triangle of the top. */
    private static final int VERTICES = 9 * SIDES;

    /**
     * What all the prisms share.
     *
     * @param top metres above still water
     * @param bottom likewise, so below 0
     * @param thinnest half the width that a thinner wall is drawn with
     */
    public record Prisms(float top, float bottom, float thinnest, float brightness) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(top).putFloat(bottom).putFloat(thinnest).putFloat(brightness);
        }
    }

    private final Variants<Target.Formats, GraphicsPipeline> pipelines;

    public ObstaclePass(Owner owner, Device device) {
        pipelines = new Variants<>(formats -> new GraphicsPipeline(
                owner,
                device,
                "backdrop/obstacle.vert",
                "backdrop/obstacle.frag",
                GraphicsPipeline.Mode.SOLID,
                formats));
    }

    /** Call it outside any rendering. It opens no pass, so it can also draw into a reflection or a shadow. */
    public void draw(Commands cmd, Binding view, Target target, List<RoundedBox> outlines, Prisms prisms) {
        Binding.Slice boxes = cmd.upload(outlines.size() * RoundedBox.BYTES);
        outlines.forEach(outline -> outline.writeTo(boxes.bytes()));
        GraphicsPipeline pipeline = pipelines.get(target.formats());
        target.render(cmd, Target.Start.KEEP, () -> pipeline.bind(cmd, view, boxes)
                .push(cmd, prisms)
                .draw(cmd, VERTICES, outlines.size()));
    }
}
