package dev.ripplewing.mesh;

import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * A level as the water meets it: the depth at each texel of a grid, and 0 for land. Whatever crosses the water's plane is
 * a wall, however thin. What lies wholly above, such as a bridge, is nothing.
 */
public final class DepthRaster {
    /** Water with a wall all round is the inside of something if this much of it lies under faces that look up. */
    private static final double INSIDE_SHARE = 0.9;

    private final Size size;

    // Heights from the water: of the highest face below it and the lowest above.
    private final float[] below;
    private final float[] above;

    private final BitSet coverLooksUp = new BitSet();
    private final BitSet walls = new BitSet();

    private DepthRaster(Size size) {
        this.size = size;
        below = new float[(int) size.area()];
        above = new float[below.length];
        Arrays.fill(below, -Float.MAX_VALUE);
        Arrays.fill(above, Float.MAX_VALUE);
    }

    /**
     * Returns metres, row by row, and infinity where there is water with nothing under it.
     *
     * @param corner of the first texel, on the water's plane, in the model's file
     */
    public static float[] of(Model model, Vector3dc corner, Vec2 texelMetres, Size size) {
        DepthRaster raster = new DepthRaster(size);
        Vector3f shift = new Vector3f().set(model.origin().sub(corner, new Vector3d()));
        Vector3f scale = new Vector3f().set(1 / texelMetres.x(), 1, 1 / texelMetres.y());
        Vector3f[] corners = {new Vector3f(), new Vector3f(), new Vector3f()};
        for (Model.Part part : model.parts()) {
            for (int index = 0; index < part.indices.length; index += 3) {
                for (int i = 0; i < 3; i++) {
                    part.position(index + i, corners[i]).add(shift).mul(scale);
                }
                raster.fill(corners[0], corners[1], corners[2]);
                raster.cut(corners);
            }
        }
        return raster.depths();
    }

    /** x and z are in texels. */
    private void fill(Vector3f a, Vector3f b, Vector3f c) {
        double area = (double) (b.z - a.z) * (c.x - a.x) - (double) (b.x - a.x) * (c.z - a.z);
        int left = (int) Math.max(0, Math.ceil(Math.min(a.x, Math.min(b.x, c.x)) - 0.5));
        int right = (int) Math.min(size.width() - 1, Math.floor(Math.max(a.x, Math.max(b.x, c.x)) - 0.5));
        int top = (int) Math.max(0, Math.ceil(Math.min(a.z, Math.min(b.z, c.z)) - 0.5));
        int bottom = (int) Math.min(size.height() - 1, Math.floor(Math.max(a.z, Math.max(b.z, c.z)) - 0.5));
        for (int z = top; z <= bottom && Math.abs(area) > 1e-12; z++) {
            for (int x = left; x <= right; x++) {
                double ofB = ((z + 0.5 - a.z) * (c.x - a.x) - (x + 0.5 - a.x) * (c.z - a.z)) / area;
                double ofC = ((b.z - a.z) * (x + 0.5 - a.x) - (b.x - a.x) * (z + 0.5 - a.z)) / area;
                if (ofB >= -1e-6 && ofC >= -1e-6 && ofB + ofC <= 1 + 1e-6) {
                    add(z * size.width() + x, (float) (a.y + ofB * (b.y - a.y) + ofC * (c.y - a.y)), area > 0);
                }
            }
        }
    }

    private void add(int texel, float height, boolean looksUp) {
        if (height < 0) {
            below[texel] = Math.max(below[texel], height);
        } else if (height < above[texel]) {
            above[texel] = height;
            coverLooksUp.set(texel, looksUp);
        }
    }

    /** Marks the texels along a triangle's waterline, so that no two on its opposite sides share a side. */
    private void cut(Vector3f[] corners) {
        Vector3f from = null;
        for (int i = 0; i < 3; i++) {
            Vector3f a = corners[i];
            Vector3f b = corners[(i + 1) % 3];
            if ((a.y < 0) != (b.y < 0)) {
                Vector3f crossing = a.lerp(b, a.y / (a.y - b.y), new Vector3f());
                if (from != null) {
                    markLine(from, crossing);
                }
                from = crossing;
            }
        }
    }

    private void markLine(Vector3f from, Vector3f to) {
        int steps = 1 + (int) Math.min(3 * from.distance(to), 1e6);
        for (int step = 0; step <= steps; step++) {
            int x = (int) Math.floor(from.x + (double) (to.x - from.x) * step / steps);
            int z = (int) Math.floor(from.z + (double) (to.z - from.z) * step / steps);
            if (x >= 0 && x < size.width() && z >= 0 && z < size.height()) {
                walls.set(z * size.width() + x);
            }
        }
    }

    private float[] depths() {
        float[] depths = new float[below.length];
        BitSet done = (BitSet) walls.clone();
        int[] pool = new int[depths.length];
        for (int first = done.nextClearBit(0); first < depths.length; first = done.nextClearBit(first)) {
            int count = flood(first, done, pool);
            int covered = (int) IntStream.range(0, count)
                    .filter(i -> coverLooksUp.get(pool[i]))
                    .count();
            for (int i = 0; i < count && covered < INSIDE_SHARE * count; i++) {
                int texel = pool[i];
                boolean hasBed = below[texel] > -Float.MAX_VALUE;
                depths[texel] = hasBed ? -below[texel] : coverLooksUp.get(texel) ? 0 : Float.POSITIVE_INFINITY;
            }
        }
        return depths;
    }

    /** Lists the texels that can be reached from one without crossing a wall, and returns how many there are. */
    private int flood(int first, BitSet done, int[] pool) {
        int count = 1;
        pool[0] = first;
        done.set(first);
        for (int i = 0; i < count; i++) {
            int x = pool[i] % size.width();
            for (int side = 0; side < 4; side++) {
                int next = pool[i] + (side % 2 * 2 - 1) * (side < 2 ? 1 : size.width());
                boolean inside = side == 0 ? x > 0 : side == 1 ? x + 1 < size.width() : next >= 0 && next < pool.length;
                if (inside && !done.get(next)) {
                    done.set(next);
                    pool[count++] = next;
                }
            }
        }
        return count;
    }
}
