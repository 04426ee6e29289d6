package dev.ripplewing.garden;

import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.Indices;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.view.GridIndices;

/** A grid of quads that a vertex shader bends into shape, with a pipeline for each viewpoint. */
final class GridMesh {
    private final Indices indices;
    private final Variants<PipelineKey, GraphicsPipeline> pipelines;

    /** {@code name} is that of the two shaders in garden/. */
    GridMesh(Owner owner, Commands cmd, String name, int columns, int rows) {
        this(owner, cmd, name, columns, rows, 1);
    }

    /** With {@code copies} of the grid in each instance. */
    GridMesh(Owner owner, Commands cmd, String name, int columns, int rows, int copies) {
        this(owner, cmd, name, name, Mode.SOLID, columns, rows, copies);
    }

    /** {@code mode} is for the camera. The other viewpoints draw it solid. */
    GridMesh(Owner owner, Commands cmd, String vertex, String fragment, Mode mode, int columns, int rows, int copies) {
        indices = GridIndices.of(owner, cmd, columns, rows, copies);
        Device device = cmd.device();
        pipelines = new Variants<>(key -> new GraphicsPipeline(
                owner,
                device,
                "garden/" + vertex + ".vert",
                "garden/" + fragment + ".frag",
                key.viewpoint() == Viewpoint.CAMERA ? mode : Mode.SOLID,
                key.formats(),
                key.constants(columns, rows, copies)));
    }

    private GridMesh(Indices indices, Variants<PipelineKey, GraphicsPipeline> pipelines) {
        this.indices = indices;
        this.pipelines = pipelines;
    }

    /** Other triangles over the same vertices. */
    GridMesh withIndices(Indices others) {
        return new GridMesh(others, pipelines);
    }

    void draw(Commands cmd, PipelineKey key, int instances, Binding... bindings) {
        bind(cmd, key, bindings);
        drawRange(cmd, 0, instances);
    }

    GraphicsPipeline bind(Commands cmd, PipelineKey key, Binding... bindings) {
        indices.bind(cmd);
        return pipelines.get(key).bind(cmd, bindings);
    }

    void drawRange(Commands cmd, int firstInstance, int instances) {
        indices.draw(cmd, firstInstance, instances);
    }
}
