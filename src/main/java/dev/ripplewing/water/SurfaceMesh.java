package dev.ripplewing.water;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Indices;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.view.GridIndices;
import dev.ripplewing.view.Maps;

/** The one draw that shades the water: water/surface.vert and water/surface.frag. */
final class SurfaceMesh {
    private record Variant(int features, Target.Formats formats) {}

    private final Indices indices;
    private final Variants<Variant, GraphicsPipeline> pipelines;

    SurfaceMesh(Owner owner, Commands cmd, WaterParameters parameters) {
        Image.Spec quads = Maps.spec(Format.RGBA16F, parameters.metres(), parameters.meshSide());
        indices = GridIndices.of(owner, cmd, quads.width(), quads.height(), 1);
        Device device = cmd.device();
        pipelines = new Variants<>(variant -> new GraphicsPipeline(
                owner,
                device,
                "water/surface.vert",
                "water/surface.frag",
                GraphicsPipeline.Mode.SOLID,
                variant.formats(),
                variant.features(),
                quads.width(),
                quads.height()));
    }

    /** Inside a rendering. */
    void draw(Commands cmd, int features, Target.Formats formats, Binding... bindings) {
        pipelines.get(new Variant(features, formats)).bind(cmd, bindings).draw(cmd, indices, 1);
    }
}
