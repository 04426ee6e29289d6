package dev.ripplewing.backdrop;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.mesh.Triangles;
import dev.ripplewing.scene.Mesh;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.Scenery;
import dev.ripplewing.view.Std140;
import dev.ripplewing.view.Textures;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** The user's mesh under a film of water, in a studio. */
public final class MeshScenery implements Scenery {
    record Skin(Vec2 sheetOrigin, float sheetSide, float radius, float bump) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, sheetOrigin).putFloat(sheetSide).putFloat(radius).putFloat(bump);
        }
    }

    private final GraphicsPipeline backdrop;
    private final GraphicsPipeline pipeline;
    private final Triangles mesh;
    private final Buffer corners;
    private final Image albedo;

    public MeshScenery(Owner owner, Commands cmd, Scene scene, Triangles mesh, Target.Formats formats) {
        this.mesh = mesh;
        Path texture = scene.get(Mesh.TEXTURE).orElse(mesh.texture);
        albedo = texture == null
                ? Textures.paint(owner, cmd, "backdrop/tiles.comp", 1024, 1024)
                : Textures.load(owner, cmd, texture);
        corners = new Buffer(owner, cmd.device(), (long) mesh.corners.length * Float.BYTES, Buffer.Access.GPU_ONLY);
        Transfers.upload(cmd, corners, bytes -> bytes.asFloatBuffer().put(mesh.corners));
        backdrop = new GraphicsPipeline(
                owner, cmd.device(), GraphicsPipeline.FULLSCREEN, "backdrop/studio.frag", Mode.FILL, formats);
        pipeline = new GraphicsPipeline(
                owner, cmd.device(), "backdrop/mesh.vert", "backdrop/mesh.frag", Mode.SOLID, formats);
    }

    @Override
    public void draw(Commands cmd, DrawContext context, Inputs inputs) {
        Image surface = inputs.surface();
        var skin = new Skin(
                mesh.sheet.origin(),
                (float) mesh.sheet.side(),
                (float) Mesh.radius(context.scene()),
                context.scene().get(Mesh.BUMP).floatValue());
        cmd.pass("water", () -> {
            cmd.barrier(surface.as(Use.DRAW_READ), corners.as(Use.DRAW_READ));
            context.target().render(cmd, Target.Start.OVERWRITE, () -> {
                backdrop.bind(cmd, context.view()).drawFullscreen(cmd);
                pipeline.bind(
                                cmd,
                                context.view(),
                                corners,
                                surface.sampled(Filter.GRAZING),
                                albedo.sampled(Filter.TILED))
                        .push(cmd, skin)
                        .draw(cmd, 3 * mesh.count(), 1);
            });
        });
    }
}
