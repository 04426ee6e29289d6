package dev.ripplewing.body;

import dev.ripplewing.scene.Size;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What the simulation needs of a shape, in the box from -1 to 1. Shapes that differ only in size share one. */
final class Solid {
    /** As in body/column.glsl. */
    static final int FILL_LAYERS = 12;

    /** A box with the centroid and the spread of a piece of the solid, and that piece's share of the volume. */
    record Piece(Vector3fc centre, Vector3fc sides, float share) {}

    final Voxels voxels;
    final List<Piece> pieces;

    /** Those that can touch the ground first: one for each invocation of a workgroup at most. */
    final List<Vector3f> points;

    final double shareOfBox;
    final Vector3dc centroid;
    final Matrix3dc covariance;

    private final Map<Size, float[]> fills = new ConcurrentHashMap<>();

    /** Cuts the voxels into {@code across} by {@code up} by {@code across} pieces, and keeps those that hold any. */
    Solid(Voxels voxels, int across, int up, List<Vector3f> points) {
        this.voxels = voxels;
        this.points = points;
        int side = voxels.side;
        Moments whole = new Moments(side);
        List<Moments> each = Stream.generate(() -> new Moments(side))
                .limit((long) across * up * across)
                .toList();
        voxels.forEach((x, y, z) -> each.get((y * up / side * across + z * across / side) * across + x * across / side)
                .add(voxels.centre(x), voxels.centre(y), voxels.centre(z)));
        each.forEach(whole::add);
        pieces = each.stream()
                .filter(it -> it.count > 0)
                .map(it -> it.piece(whole.count))
                .toList();
        shareOfBox = whole.count / Math.pow(side, 3);
        centroid = whole.mean();
        covariance = whole.covariance();
    }

    /** The share of the box that is filled, on a grid of {@code FILL_LAYERS} with x running fastest, then z. */
    float[] fill(Size grid) {
        return fills.computeIfAbsent(grid, it -> {
            int side = voxels.side;
            float[] fill = new float[it.width() * FILL_LAYERS * it.height()];
            float each = (float) (fill.length / Math.pow(side, 3));
            voxels.forEach((x, y, z) -> fill[
                    (y * FILL_LAYERS / side * it.height() + z * it.height() / side) * it.width()
                            + x * it.width() / side] += each);
            return fill;
        });
    }

    /** Of the centres of some voxels. */
    private static final class Moments {
        private final double voxelVariance;
        private final Vector3d sum = new Vector3d();
        private final Vector3d squares = new Vector3d();
        private final Vector3d products = new Vector3d();
        private int count;

        Moments(int side) {
            voxelVariance = 1.0 / (3 * side * side);
        }

        void add(double x, double y, double z) {
            count++;
            sum.add(x, y, z);
            squares.add(x * x, y * y, z * z);
            products.add(x * y, x * z, y * z);
        }

        void add(Moments other) {
            count += other.count;
            sum.add(other.sum);
            squares.add(other.squares);
            products.add(other.products);
        }

        Vector3d mean() {
            return sum.div(count, new Vector3d());
        }

        Matrix3d covariance() {
            Vector3d m = mean();
            Vector3d d = squares.div(count, new Vector3d()).sub(m.x * m.x, m.y * m.y, m.z * m.z);
            Vector3d p = products.div(count, new Vector3d()).sub(m.x * m.y, m.x * m.z, m.y * m.z);
            d.add(voxelVariance, voxelVariance, voxelVariance);
            return new Matrix3d(d.x, p.x, p.y, p.x, d.y, p.z, p.y, p.z, d.z);
        }

        Piece piece(int ofVoxels) {
            Matrix3d spread = covariance();
            Vector3f sides = new Vector3f()
                    .set(Math.sqrt(12 * spread.m00), Math.sqrt(12 * spread.m11), Math.sqrt(12 * spread.m22));
            return new Piece(new Vector3f().set(mean()), sides, (float) count / ofVoxels);
        }
    }
}
