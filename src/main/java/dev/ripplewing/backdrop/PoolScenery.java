package dev.ripplewing.backdrop;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.Scenery;
import dev.ripplewing.view.ShoreMap;
import dev.ripplewing.view.Std140;
import dev.ripplewing.view.Textures;
import java.nio.ByteBuffer;

/** A translucent Blinn-Phong plane over a tiled pool. */
public final class PoolScenery implements Scenery {
    record BlinnPhong(Vec2 tiltPerSlope, float shininess, float specular, float opacity) implements Block {
        static BlinnPhong of(Scene scene) {
            Vec2 pond = scene.get(Water.SIZE);
            Size grid = scene.get(Water.GRID);
            double strength = 2 * scene.get(Water.NORMAL_STRENGTH);
            return new BlinnPhong(
                    new Vec2(strength * pond.x() / grid.width(), strength * pond.y() / grid.height()),
                    scene.get(Water.SHININESS).floatValue(),
                    scene.get(Water.SPECULAR).floatValue(),
                    scene.get(Water.OPACITY).floatValue());
        }

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, tiltPerSlope).putFloat(shininess).putFloat(specular).putFloat(opacity);
        }
    }

    private final GraphicsPipeline pool;
    private final GraphicsPipeline plane;
    private final Image albedo;
    private final Image shore;

    public PoolScenery(Owner owner, Commands cmd, Scene scene, ShoreMap shoreMap, Target.Formats formats) {
        shore = shoreMap.image();
        int hasLand = shoreMap.shore().hasLand() ? 1 : 0;
        pool = new GraphicsPipeline(
                owner, cmd.device(), GraphicsPipeline.FULLSCREEN, "backdrop/pool.frag", Mode.FILL, formats);
        plane = new GraphicsPipeline(
                owner,
                cmd.device(),
                "backdrop/plane.vert",
                "backdrop/classic.frag",
                Mode.TRANSLUCENT,
                formats,
                hasLand);
        albedo = scene.get(Water.TEXTURE)
                .map(file -> Textures.load(owner, cmd, file))
                .orElseGet(() -> Textures.paint(owner, cmd, "backdrop/tint.comp", 256, 256));
    }

    @Override
    public void draw(Commands cmd, DrawContext context, Inputs inputs) {
        Image surface = inputs.surface();
        cmd.pass("water", () -> {
            cmd.barrier(surface.as(Use.DRAW_READ), shore.as(Use.DRAW_READ));
            context.target().render(cmd, Target.Start.OVERWRITE, () -> {
                pool.bind(cmd, context.view()).drawFullscreen(cmd);
                plane.bind(cmd, context.view(), surface.sampled(Filter.GRAZING), albedo.sampled(Filter.GRAZING), shore)
                        .push(cmd, BlinnPhong.of(context.scene()))
                        .draw(cmd, 6, 1);
            });
        });
    }
}
