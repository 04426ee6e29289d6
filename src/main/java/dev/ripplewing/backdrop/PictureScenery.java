package dev.ripplewing.backdrop;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.scene.Picture;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.Scenery;
import dev.ripplewing.view.Std140;
import dev.ripplewing.view.Textures;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** The user's picture under clear water, face on. */
public final class PictureScenery implements Scenery {
    record Glaze(Vec2 pond, float refraction, float highlights) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, pond).putFloat(refraction).putFloat(highlights);
        }
    }

    private final GraphicsPipeline pipeline;
    private final Image picture;

    public PictureScenery(Owner owner, Commands cmd, Path file, Target.Formats formats) {
        picture = Textures.load(owner, cmd, file);
        pipeline = new GraphicsPipeline(
                owner, cmd.device(), GraphicsPipeline.FULLSCREEN, "backdrop/picture.frag", Mode.FILL, formats);
    }

    @Override
    public void draw(Commands cmd, DrawContext context, Inputs inputs) {
        Image surface = inputs.surface();
        var glaze = new Glaze(
                Picture.pond(context.scene()),
                context.scene().get(Picture.REFRACTION).floatValue(),
                context.scene().get(Picture.HIGHLIGHTS).floatValue());
        cmd.pass("water", () -> {
            cmd.barrier(surface.as(Use.DRAW_READ));
            context.target().render(cmd, Target.Start.OVERWRITE, () -> pipeline.bind(
                            cmd, context.view(), surface.sampled(Filter.TRILINEAR), picture.sampled(Filter.TRILINEAR))
                    .push(cmd, glaze)
                    .drawFullscreen(cmd));
        });
    }
}
