package dev.ripplewing.mesh;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A level or a body as it is drawn: metres, y up, with every node's transform applied.
 *
 * @param origin where the vertices' zero lies in the file, which keeps them precise however far away the model is
 * @param low the lowest corner of the box round the vertices, from that origin
 */
public record Model(List<Part> parts, Vector3dc origin, Vector3fc low, Vector3fc high) {
    /** Drawing the most takes 0.4 GB of GPU memory where no vertex is shared. */
    public static final int MOST_TRIANGLES = 4_000_000;

    /** Triangles of one surface, counter-clockwise from the front. It equals only itself, as it is a cache key. */
    public static final class Part {
        /** A position, a normal that is zero for a flat face, a UV with v down, and the bits of an RGBA8 colour. */
        public static final int VERTEX_FLOATS = 9;

        public final float[] vertices;
        public final int[] indices;
        public final Surface surface;

        Part(float[] vertices, int[] indices, Surface surface) {
            this.vertices = vertices;
            this.indices = indices;
            this.surface = surface;
        }

        /** Of the corner at a place in the indices. */
        public Vector3f position(int index, Vector3f out) {
            int first = VERTEX_FLOATS * indices[index];
            return out.set(vertices[first], vertices[first + 1], vertices[first + 2]);
        }
    }

    /** Three for each triangle. */
    public List<Vector3f> corners() {
        return parts.stream()
                .flatMap(
                        part -> IntStream.range(0, part.indices.length).mapToObj(i -> part.position(i, new Vector3f())))
                .toList();
    }
}
