package dev.ripplewing.backdrop;

import static java.lang.System.Logger.Level.WARNING;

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
import dev.ripplewing.mesh.Material;
import dev.ripplewing.mesh.TextureMap;
import dev.ripplewing.mesh.Triangles;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.Std140;
import dev.ripplewing.view.Textures;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The user's mesh under a film of water, in a studio. It takes one draw for each material. */
public final class MeshPass {
    /** All that a pass is built from. {@code texture} covers the whole mesh, in place of its materials. */
    public record Parameters(Triangles mesh, Optional<Path> texture) {}
    /** {@code radius} is in metres, and {@code bump} a factor on the ripples' slopes. */
    public record Shading(float radius, float bump) {}

    record MeshPart(
            Vector3fc base, float gain, Vec2 uvOrigin, Vec2 uvPerPond, float radius, float bump, int firstCorner)
            implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(base.x()).putFloat(base.y()).putFloat(base.z()).putFloat(gain);
            Std140.put(out, uvOrigin);
            Std140.put(out, uvPerPond).putFloat(radius).putFloat(bump).putInt(firstCorner);
        }
    }

    /** The diffuse colour, as {@link TextureMap} describes it. With no gain, it is the base whatever the image. */
    private record Diffuse(Image image, Filter filter, Vector3fc base, float gain, Vec2 scale, Vec2 offset) {}

    private record Draw(Triangles.Part part, Diffuse diffuse) {}

    private static final System.Logger LOG = System.getLogger("ripplewing");
    private static final Vec2 UNSCALED = new Vec2(1, 1);
    private static final Vec2 UNMOVED = new Vec2(0, 0);

    private final GraphicsPipeline backdrop;
    private final GraphicsPipeline pipeline;
    private final Triangles.UvSquare pond;
    private final Buffer corners;
    private final List<Draw> draws;

    public MeshPass(Owner owner, Commands cmd, Parameters parameters, Target.Formats formats) {
        Triangles mesh = parameters.mesh;
        pond = mesh.pond;
        draws = parameters
                .texture
                .map(file -> withTexture(mesh, Textures.load(owner, cmd, file)))
                .orElseGet(() -> withMaterials(owner, cmd, mesh));
        if (mesh.parts.stream().noneMatch(Triangles.Part::ripples)) {
            LOG.log(
                    WARNING,
                    mesh.file + " can take no ripples: they are laid over a mesh by its UVs, and these cover "
                            + "almost no area, as when they pick colours from a palette. Unwrap it");
        }
        corners = new Buffer(owner, cmd.device(), (long) mesh.corners.length * Float.BYTES, Buffer.Access.GPU_ONLY);
        Transfers.upload(cmd, corners, bytes -> bytes.asFloatBuffer().put(mesh.corners));
        backdrop = new GraphicsPipeline(
                owner, cmd.device(), GraphicsPipeline.FULLSCREEN, "backdrop/studio.frag", Mode.FILL, formats);
        pipeline = new GraphicsPipeline(
                owner, cmd.device(), "backdrop/mesh.vert", "backdrop/mesh.frag", Mode.SOLID, formats);
    }

    public void draw(Commands cmd, DrawContext context, Image surface, Shading shading) {
        cmd.pass("water", () -> {
            cmd.barrier(surface.as(Use.DRAW_READ), corners.as(Use.DRAW_READ));
            context.target().render(cmd, Target.Start.OVERWRITE, () -> {
                backdrop.bind(cmd, context.view()).drawFullscreen(cmd);
                for (Draw draw : draws) {
                    pipeline.bind(
                                    cmd,
                                    context.view(),
                                    corners,
                                    surface.sampled(Filter.GRAZING),
                                    draw.diffuse.image.sampled(draw.diffuse.filter))
                            .push(cmd, constants(draw.part, draw.diffuse, shading))
                            .draw(cmd, 3 * draw.part.count(), 1);
                }
            });
        });
    }

    /** A material's v runs up, and an image's down. */
    private MeshPart constants(Triangles.Part part, Diffuse diffuse, Shading shading) {
        Vec2 scale = diffuse.scale;
        var origin = new Vec2(
                pond.origin().x() * scale.x() + diffuse.offset.x(),
                1 - ((1 - pond.origin().y()) * scale.y() + diffuse.offset.y()));
        var perPond = new Vec2(pond.side() * scale.x(), pond.side() * scale.y());
        float bump = part.ripples() ? shading.bump : 0;
        return new MeshPart(diffuse.base, diffuse.gain, origin, perPond, shading.radius, bump, 3 * part.first());
    }

    private static List<Draw> withTexture(Triangles mesh, Image texture) {
        return mesh.parts.stream()
                .map(part -> new Draw(part, repeating(texture)))
                .toList();
    }

    private static List<Draw> withMaterials(Owner owner, Commands cmd, Triangles mesh) {
        mesh.materialNotices.forEach(notice -> LOG.log(WARNING, notice));
        Image tiles = Textures.paint(owner, cmd, "backdrop/tiles.comp", 1024, 1024);
        Map<Path, Optional<Image>> images = new HashMap<>();
        List<Draw> draws = new ArrayList<>();
        for (Triangles.Part part : mesh.parts) {
            Material material = part.material();
            Diffuse diffuse = material.texture()
                    .flatMap(map -> images.computeIfAbsent(map.file(), file -> load(owner, cmd, file))
                            .map(image -> mapped(image, map)))
                    .or(() -> material.colour()
                            .map(colour -> new Diffuse(tiles, Filter.TILED, colour, 0, UNSCALED, UNMOVED)))
                    .orElse(repeating(tiles));
            draws.add(new Draw(part, diffuse));
        }
        return draws;
    }

    private static Optional<Image> load(Owner owner, Commands cmd, Path file) {
        try {
            return Optional.of(Textures.load(owner, cmd, file));
        } catch (BadInputException e) {
            LOG.log(WARNING, e.getMessage() + ". The mesh is drawn without it");
            return Optional.empty();
        }
    }

    private static Diffuse repeating(Image image) {
        return new Diffuse(image, Filter.TILED, new Vector3f(), 1, UNSCALED, UNMOVED);
    }

    private static Diffuse mapped(Image image, TextureMap map) {
        Filter filter = map.clamped() ? Filter.TRILINEAR : Filter.TILED;
        return new Diffuse(
                image, filter, new Vector3f((float) map.base()), (float) map.gain(), map.scale(), map.offset());
    }
}
