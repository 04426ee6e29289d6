package dev.ripplewing.mesh;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An array of numbers in a glTF file, checked to lie within its buffer. */
final class GltfAccessor {
    private static final Map<String, Integer> WIDTHS = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4);

    // OpenGL's numbers for the types.
    private static final int BYTE = 5120;
    private static final int UNSIGNED_BYTE = 5121;
    private static final int SHORT = 5122;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int FLOAT = 5126;

    /** Elements in a buffer view. */
    private record Run(ByteBuffer bytes, int stride, int type) {
        static Run of(GltfFile file, GltfObject source, int type, int width, int count) {
            GltfObject view = file.follow(source, "bufferView", "bufferViews");
            ByteBuffer bytes = file.view(view);
            int size = width * size(type, source);
            int stride = Math.max(view.whole("byteStride", 0), size);
            int offset = source.whole("byteOffset", 0);
            if (offset + (count - 1L) * stride + size > bytes.limit()) {
                throw GltfObject.invalid(source.place() + " reaches past the end of " + view.place());
            }
            return new Run(bytes.slice(offset, bytes.limit() - offset).order(bytes.order()), stride, type);
        }

        double get(int element, int component) {
            int at = element * stride;
            return switch (type) {
                case BYTE -> bytes.get(at + component);
                case UNSIGNED_BYTE -> Byte.toUnsignedInt(bytes.get(at + component));
                case SHORT -> bytes.getShort(at + 2 * component);
                case UNSIGNED_SHORT -> Short.toUnsignedInt(bytes.getShort(at + 2 * component));
                case UNSIGNED_INT -> Integer.toUnsignedLong(bytes.getInt(at + 4 * component));
                default -> bytes.getFloat(at + 4 * component);
            };
        }
    }

    final int count;
    final int width;
    private final double scale;
    private final @Nullable Run dense;
    private final @Nullable Run sparse;
    private final Map<Integer, Integer> replaced = new HashMap<>();

    GltfAccessor(GltfFile file, GltfObject accessor, int leastWidth) {
        count = accessor.whole("count");
        width = WIDTHS.getOrDefault(accessor.text("type", ""), 0);
        if (width < leastWidth || count == 0) {
            throw GltfObject.invalid(accessor.place() + " must hold elements of " + leastWidth + " numbers");
        }
        int type = accessor.whole("componentType");
        int bits = 8 * size(type, accessor) - (type == BYTE || type == SHORT ? 1 : 0);
        scale = accessor.json().path("normalized").asBoolean() && type != FLOAT ? 1 / (Math.pow(2, bits) - 1) : 1;
        dense = accessor.has("bufferView") ? Run.of(file, accessor, type, width, count) : null;
        GltfObject changes = accessor.object("sparse");
        sparse = accessor.has("sparse")
                ? Run.of(file, changes.object("values"), type, width, changes.whole("count"))
                : null;
        if (sparse != null) {
            GltfObject indices = changes.object("indices");
            Run places = Run.of(file, indices, indices.whole("componentType"), 1, changes.whole("count"));
            IntStream.range(0, changes.whole("count")).forEach(i -> replaced.put((int) places.get(i, 0), i));
        }
    }

    double get(int element, int component) {
        Integer other = sparse == null ? null : replaced.get(element);
        return scale
                * (other != null && sparse != null
                        ? sparse.get(other, component)
                        : dense == null ? 0 : dense.get(element, component));
    }

    private static int size(int type, GltfObject source) {
        return switch (type) {
            case BYTE, UNSIGNED_BYTE -> 1;
            case SHORT, UNSIGNED_SHORT -> 2;
            case UNSIGNED_INT, FLOAT -> 4;
            default -> throw GltfObject.invalid(source.place() + " has the unknown componentType " + type);
        };
    }
}
