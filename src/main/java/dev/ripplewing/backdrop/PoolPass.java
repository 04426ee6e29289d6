package dev.ripplewing.backdrop;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.Maps;
import dev.ripplewing.view.ShoreMap;
import dev.ripplewing.view.Std140;
import dev.ripplewing.view.Textures;
import dev.ripplewing.view.ViewBlock;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A translucent Blinn-Phong plane over a tiled pool. */
public final class PoolPass {
    /** {@code tiltPerSlope} is how far a slope along u and v tilts the normal. */
    public record BlinnPhong(Vec2 tiltPerSlope, float shininess, float specular, float opacity) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, tiltPerSlope).putFloat(shininess).putFloat(specular).putFloat(opacity);
        }
    }

    private final ComputePipeline paintPool;
    private final Cached<Image> poolImage;
    private @Nullable ViewBlock paintedFor;
    private final GraphicsPipeline pool;
    private final GraphicsPipeline plane;
    private final Image albedo;
    private final Image shore;

    public PoolPass(Owner owner, Commands cmd, Optional<Path> texture, ShoreMap shoreMap, Target.Formats formats) {
        shore = shoreMap.image();
        int hasLand = shoreMap.shore().hasLand() ? 1 : 0;
        paintPool = new ComputePipeline(owner, cmd.device(), "backdrop/pool.comp");
        poolImage = new Cached<>(owner);
        pool = new GraphicsPipeline(
                owner, cmd.device(), GraphicsPipeline.FULLSCREEN, "backdrop/copy.frag", Mode.SOLID, formats);
        plane = new GraphicsPipeline(
                owner, cmd.device(), "backdrop/plane.vert", "backdrop/classic.frag", Mode.SOLID, formats, hasLand);
        albedo = texture.map(file -> Textures.load(owner, cmd, file))
                .orElseGet(() -> Textures.paint(owner, cmd, "backdrop/tint.comp", 256, 256));
    }

    public void draw(Commands cmd, DrawContext context, Image surface, BlinnPhong shading) {
        cmd.pass("water", () -> {
            Image behind = pool(cmd, context);
            cmd.barrier(surface.as(Use.DRAW_READ), shore.as(Use.DRAW_READ), behind.as(Use.DRAW_READ));
            context.target().render(cmd, Target.Start.OVERWRITE, () -> {
                plane.bind(
                                cmd,
                                context.view(),
                                surface.sampled(Filter.GRAZING),
                                albedo.sampled(Filter.GRAZING),
                                shore,
                                behind)
                        .push(cmd, shading)
                        .draw(cmd, 6, 1);
                pool.bind(cmd, behind).drawFullscreen(cmd);
            });
        });
    }

    /** It is painted again only when the camera has moved. */
    private Image pool(Commands cmd, DrawContext context) {
        Image frame = context.target().color();
        var spec = Image.Spec.of(Format.RGBA16F, frame.width(), frame.height());
        Image image = poolImage.get(cmd, spec, owner -> new Image(owner, cmd.device(), spec));
        if (!context.camera().equals(paintedFor)) {
            paintedFor = context.camera();
            Maps.fill(cmd, paintPool, image, context.view(), image);
        }
        return image;
    }
}
