package dev.ripplewing.body;

import dev.ripplewing.scene.Size;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * Lays out the bodies' shapes for the shaders, as an array of vec4. First comes the slot of each part; then, for each
 * distinct solid, its blocks, its points and its fill.
 */
final class Geometry {
    /** The most workgroups that Vulkan promises in a row. */
    static final int MOST_PARTS = 65_535;

    /** Four for each invocation. */
    private static final int CELLS_OF_A_PART = 256;

    private static final int MOST_FILL_SAMPLES = 24;

    record Entry(int firstBlock, int firstPoint, int firstFill, Size fill) {}

    private record Key(Solid solid, Size fill) {}

    private final List<Vector4fc> vectors = new ArrayList<>();
    private final Map<Key, Entry> entries = new HashMap<>();
    private final Map<RigidBody, BodyForm> forms = new HashMap<>();
    private final int parts;

    Geometry(List<RigidBody> bodies, Pond pond) {
        int spare = (MOST_PARTS - bodies.size()) / Math.max(bodies.size(), 1);
        int[] counts = bodies.stream()
                .mapToInt(it -> Math.min(partsOf(it.spec().shape(), pond), 1 + spare))
                .toArray();
        for (int i = 0; i < counts.length; i++) {
            vectors.addAll(
                    Collections.nCopies(counts[i], new Vector4f(bodies.get(i).index())));
        }
        parts = vectors.size();
        int firstPart = 0;
        for (int i = 0; i < counts.length; i++) {
            BodySpec spec = bodies.get(i).spec();
            Entry entry =
                    entries.computeIfAbsent(new Key(spec.shape().solid, fillOf(spec.shape(), pond)), this::append);
            forms.put(bodies.get(i), BodyForm.of(spec, entry, firstPart, counts[i]));
            firstPart += counts[i];
        }
    }

    int parts() {
        return parts;
    }

    BodyForm formOf(RigidBody body) {
        return Objects.requireNonNull(forms.get(body));
    }

    long bytes() {
        return 16L * Math.max(vectors.size(), 1);
    }

    void writeTo(ByteBuffer out) {
        vectors.forEach(it -> Std140.put(out, it));
    }

    private static int partsOf(Shape shape, Pond pond) {
        double span = 2 * shape.radius() + 3 * pond.cellWidth();
        double cells = Math.min(span / pond.cell().x(), pond.grid().width())
                * Math.min(span / pond.cell().y(), pond.grid().height());
        return (int) Math.min(Math.ceil(cells / CELLS_OF_A_PART), 256);
    }

    /** Samples about a cell and a half apart, so that the grid sees no detail that it cannot carry. */
    private static Size fillOf(Shape shape, Pond pond) {
        if (shape.kind == Shape.Kind.BOX || shape.kind == Shape.Kind.SPHERE) {
            return new Size(1, 1);
        }
        return new Size(samples(shape.halfSize.x(), pond), samples(shape.halfSize.z(), pond));
    }

    /** A count that divides every solid's voxels evenly. */
    private static int samples(double halfSize, Pond pond) {
        double wanted = 2 * halfSize / (1.2 * pond.cellWidth());
        return IntStream.of(MOST_FILL_SAMPLES, 16, 12, 8, 6, 4, 3, 2)
                .filter(it -> it <= wanted)
                .findFirst()
                .orElse(1);
    }

    private Entry append(Key key) {
        int firstBlock = vectors.size();
        for (Solid.Piece piece : key.solid().pieces) {
            vectors.add(new Vector4f(piece.centre(), piece.share()));
            vectors.add(new Vector4f(piece.sides(), 0));
        }
        int firstPoint = vectors.size();
        key.solid().points.forEach(point -> vectors.add(new Vector4f(point, 0)));
        int firstFill = vectors.size();
        float[] fill = key.solid().fill(key.fill());
        int width = key.fill().width();
        for (int i = 0; i < fill.length; i++) {
            int x = (i + 1) % width == 0 ? 0 : 1;
            int z = (i / width + 1) % key.fill().height() == 0 ? 0 : width;
            vectors.add(new Vector4f(fill[i], fill[i + x], fill[i + z], fill[i + x + z]));
        }
        return new Entry(firstBlock, firstPoint, firstFill, key.fill());
    }
}
