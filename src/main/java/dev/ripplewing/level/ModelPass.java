package dev.ripplewing.level;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Indices;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.mesh.Model;
import dev.ripplewing.mesh.Surface;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import dev.ripplewing.view.SunShadows;
import dev.ripplewing.view.Textures;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Draws a model, with one draw for each of its materials: a level where it stands, or a body in any of its poses. */
public final class ModelPass {
    /** As numbered in model.frag. */
    public enum Viewpoint {
        CAMERA(0),
        /** Leaves out what is under water, if the camera is. */
        ANY(1),
        /** Draws heights, for a shadow map. */
        SUN(2);

        private final int code;

        Viewpoint(int code) {
            this.code = code;
        }
    }

    /**
     * Where a model stands: its vertices are scaled, moved, and then given the pose.
     *
     * @param pose an index into {@code poses}, which are as body/pose.glsl has them; -1 for none
     */
    public record Placement(
            Vector3fc scale, Vector3fc offset, @Nullable Buffer poses, int pose, float blend) {
        public static Placement at(Vector3fc offset) {
            return new Placement(new Vector3f(1), offset, null, -1, 0);
        }
    }

    /** The push constants of model.glsl. */
    record ModelPart(
            Vector4fc color,
            Vector4fc emission,
            Vector4fc scale,
            Vector4fc offset,
            Vec2 shadowMetres,
            float shadowUnit,
            float brightness,
            float blend,
            int pose)
            implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(Std140.put(Std140.put(Std140.put(out, color), emission), scale), offset);
            Std140.put(out, shadowMetres)
                    .putFloat(shadowUnit)
                    .putFloat(brightness)
                    .putFloat(blend)
                    .putInt(pose);
        }
    }

    private record Draw(Surface surface, Buffer vertices, Indices indices, Binding texture, Binding normals) {}

    private record Key(
            Target.Formats formats,
            Viewpoint viewpoint,
            boolean cutout,
            boolean textured,
            boolean bumpy,
            boolean shadowed) {}

    private final List<Draw> draws = new ArrayList<>();
    private final Variants<Key, GraphicsPipeline> pipelines;
    private final Image unused;

    public ModelPass(Owner owner, Commands cmd, Model model) {
        Device device = cmd.device();
        unused = Textures.of(owner, cmd, new Pixels(1, 1, new byte[4]));
        Map<Surface.Picture, Optional<Image>> images = new HashMap<>();
        Function<Surface.@Nullable Texture, Binding> bind = texture -> texture == null
                ? unused
                : images.computeIfAbsent(texture.picture(), it -> load(owner, cmd, it))
                        .map(it -> it.sampled(texture.repeats() ? Filter.TILED : Filter.TRILINEAR))
                        .orElse(unused);
        for (Model.Part part : model.parts()) {
            Buffer vertices =
                    new Buffer(owner, device, (long) part.vertices.length * Float.BYTES, Buffer.Access.GPU_ONLY);
            Transfers.upload(cmd, vertices, bytes -> bytes.asFloatBuffer().put(part.vertices));
            cmd.barrier(vertices.as(Use.DRAW_READ));
            draws.add(new Draw(
                    part.surface,
                    vertices,
                    new Indices(owner, cmd, part.indices),
                    bind.apply(part.surface.texture()),
                    bind.apply(part.surface.normals())));
        }
        pipelines = new Variants<>(key -> new GraphicsPipeline(
                owner,
                device,
                "level/model.vert",
                "level/model.frag",
                GraphicsPipeline.Mode.SOLID,
                key.formats(),
                key.viewpoint().code,
                key.cutout() ? 1 : 0,
                key.textured() ? 1 : 0,
                key.bumpy() ? 1 : 0,
                key.shadowed() ? 1 : 0));
    }

    /** Inside a rendering. The poses and the shadow maps must be ready for draws to read. */
    public void draw(
            Commands cmd,
            Binding view,
            Target.Formats formats,
            Viewpoint viewpoint,
            Placement place,
            @Nullable SunShadows shadows,
            float brightness) {
        boolean lit = viewpoint != Viewpoint.SUN;
        Binding fixed = lit && shadows != null && shadows.variance() != null
                ? shadows.variance().sampled(Filter.TRILINEAR)
                : unused;
        Binding moving = lit && shadows != null && shadows.coverage() != null
                ? shadows.coverage().sampled(Filter.TRILINEAR)
                : unused;
        for (Draw draw : draws) {
            Surface surface = draw.surface();
            var key = new Key(
                    formats,
                    viewpoint,
                    surface.cutoff() > 0,
                    !draw.texture().equals(unused),
                    lit && !draw.normals().equals(unused),
                    lit && shadows != null);
            var constants = new ModelPart(
                    surface.color(),
                    new Vector4f(surface.emission(), surface.cutoff()),
                    new Vector4f(place.scale(), surface.normalScale()),
                    new Vector4f(place.offset(), surface.roughness()),
                    shadows == null ? new Vec2(1, 1) : shadows.metres(),
                    shadows == null ? 1 : shadows.unit(),
                    brightness,
                    place.blend(),
                    place.pose());
            pipelines
                    .get(key)
                    .bind(
                            cmd,
                            view,
                            draw.vertices(),
                            Objects.requireNonNullElse(place.poses(), draw.vertices()),
                            draw.texture(),
                            draw.normals(),
                            fixed,
                            moving)
                    .push(cmd, constants)
                    .draw(cmd, draw.indices(), 1);
        }
    }

    private static Optional<Image> load(Owner owner, Commands cmd, Surface.Picture picture) {
        try {
            return Optional.of(Textures.of(
                    owner, cmd, picture.decode(cmd.device().facts().limits().imageSide())));
        } catch (BadInputException e) {
            System.getLogger("ripplewing")
                    .log(System.Logger.Level.WARNING, e.getMessage() + ". The model is drawn without it");
            return Optional.empty();
        }
    }
}
