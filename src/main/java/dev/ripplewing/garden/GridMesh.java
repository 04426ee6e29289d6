package dev.ripplewing.garden;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.gpu.Indices;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.view.GridIndices;
import java.util.stream.IntStream;

/** A grid of quads that a vertex shader bends into shape, with a pipeline for each viewpoint. */
final class GridMesh {
    private final int vertices;
    private final int copies;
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
        this.copies = copies;
        vertices = (columns + 1) * (rows + 1);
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

    private GridMesh(Indices indices, Variants<PipelineKey, GraphicsPipeline> pipelines, int vertices, int copies) {
        this.indices = indices;
        this.pipelines = pipelines;
        this.vertices = vertices;
        this.copies = copies;
    }

    /** Other triangles over the same vertices, which are counted row by row within one copy. */
    GridMesh withTriangles(Owner owner, Commands cmd, int... corners) {
        int[] all = IntStream.range(0, copies)
                .flatMap(copy -> IntStream.of(corners).map(corner -> corner + vertices * copy))
                .toArray();
        return new GridMesh(new Indices(owner, cmd, all), pipelines, vertices, copies);
    }

    /** For a grid of one quad by two: it ends in a point, which saves a triangle. */
    GridMesh pointed(Owner owner, Commands cmd) {
        return withTriangles(owner, cmd, 0, 1, 2, 2, 1, 3, 2, 3, 4);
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
