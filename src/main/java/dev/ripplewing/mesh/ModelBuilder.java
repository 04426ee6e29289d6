package dev.ripplewing.mesh;

import dev.ripplewing.scene.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Collects triangles into a {@link Model}, with as few parts as it has surfaces. */
public final class ModelBuilder {
    /** They fit the 128 MiB that every device allows a storage buffer. */
    static final int MOST_VERTICES_OF_A_PART = 3_600_000;

    private static final long MOST_TEXELS = 200_000_000;

    private static final class Batch {
        final Surface surface;
        float[] vertices = new float[1024];
        int[] indices = new int[1024];
        int floats;
        int corners;

        Batch(Surface surface) {
            this.surface = surface;
        }
    }

    private final List<Batch> batches = new ArrayList<>();
    private final Map<Surface, Batch> open = new HashMap<>();
    private final Vector3f low = new Vector3f(Float.MAX_VALUE);
    private final Vector3f high = new Vector3f(-Float.MAX_VALUE);
    private final Vector3f position = new Vector3f();
    private @Nullable Vector3d origin;
    private Batch batch = new Batch(Surface.matt(new Vector3f()));
    private int firstVertex;

    /** Starts a run of at most so many vertices, which {@link #triangle} counts from 0. */
    public void begin(Surface surface, int vertices) {
        if (vertices > MOST_VERTICES_OF_A_PART) {
            throw new BadInputException("one mesh has " + vertices + " vertices, and the limit is "
                    + MOST_VERTICES_OF_A_PART + ". Split it");
        }
        Batch found = open.get(surface);
        if (found == null || found.floats / Model.Part.VERTEX_FLOATS + vertices > MOST_VERTICES_OF_A_PART) {
            found = new Batch(surface);
            batches.add(found);
            open.put(surface, found);
        }
        batch = found;
        firstVertex = batch.floats / Model.Part.VERTEX_FLOATS;
        int needed = batch.floats + vertices * Model.Part.VERTEX_FLOATS;
        if (needed > batch.vertices.length) {
            batch.vertices = Arrays.copyOf(batch.vertices, Math.max(needed, batch.floats * 3 / 2));
        }
    }

    /** {@code color} is linear. */
    public void vertex(Vector3dc at, Vector3fc normal, float u, float v, Vector4fc color) {
        if (!at.isFinite()) {
            throw new BadInputException("a vertex is at " + at.x() + ", " + at.y() + ", " + at.z()
                    + ". Remove it, or give it a finite place");
        }
        if (origin == null) {
            origin = new Vector3d(at).div(1024).round().mul(1024);
        }
        position.set(at.x() - origin.x, at.y() - origin.y, at.z() - origin.z);
        low.min(position);
        high.max(position);
        float[] out = batch.vertices;
        int first = batch.floats;
        boolean smooth = normal.isFinite();
        for (int axis = 0; axis < 3; axis++) {
            out[first + axis] = position.get(axis);
            out[first + 3 + axis] = smooth ? normal.get(axis) : 0;
        }
        out[first + 6] = u;
        out[first + 7] = v;
        // Square roots keep dark colours apart. Alpha has seven bits, so that no colour is a NaN.
        out[first + 8] = Float.intBitsToFloat(level(Math.sqrt(color.x()), 255)
                | level(Math.sqrt(color.y()), 255) << 8
                | level(Math.sqrt(color.z()), 255) << 16
                | level(color.w(), 126) << 24);
        batch.floats += Model.Part.VERTEX_FLOATS;
    }

    public void triangle(int a, int b, int c) {
        if (batch.corners + 3 > batch.indices.length) {
            batch.indices = Arrays.copyOf(batch.indices, 2 * batch.indices.length);
        }
        batch.indices[batch.corners++] = firstVertex + a;
        batch.indices[batch.corners++] = firstVertex + b;
        batch.indices[batch.corners++] = firstVertex + c;
    }

    public Model build() {
        List<Model.Part> parts = batches.stream()
                .filter(it -> it.corners > 0)
                .map(it -> new Model.Part(
                        Arrays.copyOf(it.vertices, it.floats), Arrays.copyOf(it.indices, it.corners), it.surface))
                .toList();
        if (parts.isEmpty() || origin == null) {
            throw new BadInputException("it has no triangles. Export its meshes with it");
        }
        long texels = parts.stream()
                .flatMap(part -> Stream.of(part.surface.texture(), part.surface.normals()))
                .filter(Objects::nonNull)
                .map(Surface.Texture::picture)
                .distinct()
                .mapToLong(Surface.Picture::area)
                .sum();
        if (texels > MOST_TEXELS) {
            throw new BadInputException("its textures have " + texels / 1_000_000 + " megapixels, and the limit is "
                    + MOST_TEXELS / 1_000_000 + ", which takes 1 GiB. Scale them down");
        }
        return new Model(parts, origin, low, high);
    }

    private static int level(double share, int most) {
        return (int) Math.round(most * Math.max(0, Math.min(share, 1)));
    }
}
