package dev.ripplewing.backdrop;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** The user's picture under clear water, face on. */
public final class PicturePass {
    /** {@code pond} is in metres; the others are factors on how far ripples bend the picture and catch the light. */
    public record Shading(Vec2 pond, float refraction, float highlights) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, pond).putFloat(refraction).putFloat(highlights);
        }
    }

    private final GraphicsPipeline pipeline;
    private final FootageTexture footage;

    public PicturePass(Owner owner, Commands cmd, Path file, double sequenceFps, Target.Formats formats) {
        footage = new FootageTexture(owner, cmd, file, sequenceFps);
        pipeline = new GraphicsPipeline(
                owner, cmd.device(), GraphicsPipeline.FULLSCREEN, "backdrop/picture.frag", Mode.FILL, formats);
    }

    public void draw(Commands cmd, DrawContext context, Image surface, Shading shading) {
        Image picture = footage.at(cmd, context.time());
        cmd.pass("water", () -> {
            cmd.barrier(surface.as(Use.DRAW_READ));
            context.target().render(cmd, Target.Start.OVERWRITE, () -> pipeline.bind(
                            cmd, context.view(), surface.sampled(Filter.TRILINEAR), picture.sampled(Filter.TRILINEAR))
                    .push(cmd, shading)
                    .drawFullscreen(cmd));
        });
    }
}
