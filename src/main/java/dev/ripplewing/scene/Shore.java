package dev.ripplewing.scene;

import java.util.function.DoubleBinaryOperator;

/** Where the pond is water and where it is land, as the distance to the waterline: metres, positive on water. */
public final class Shore {
    private static final int OUTLINE_SIDE = 512;

    private final Size size;
    private final float[] metres;
    private final boolean hasLand;

    private Shore(Size size, float[] metres) {
        this.size = size;
        this.metres = metres;
        boolean land = false;
        for (float distance : metres) {
            land |= distance <= 0;
        }
        hasLand = land;
    }

    /** One of the built-in shapes, on a pond of the given size. */
    public static Shore of(Water.Outline outline, Vec2 pond) {
        return switch (outline) {
            case RECTANGLE -> new Shore(new Size(1, 1), new float[] {(float) (pond.x() + pond.y())});
            case POND -> sample(pond, Outlines::pond);
            case LAKE -> sample(pond, Outlines::lake);
        };
    }

    /** From a mask stretched over the pond, row by row: 1 is water, 0 is land, and greys smooth the waterline. */
    public static Shore of(float[] wetness, Size size, Vec2 pond) {
        Vec2 pixel = new Vec2(pond.x() / size.width(), pond.y() / size.height());
        float[] toLand = DistanceTransform.of(size, pixel, i -> wetness[i] < 0.5);
        float[] toWater = DistanceTransform.of(size, pixel, i -> wetness[i] >= 0.5);
        double side = Math.min(pixel.x(), pixel.y());
        double farthest = pond.x() + pond.y();
        float[] metres = new float[wetness.length];
        for (int i = 0; i < metres.length; i++) {
            // The waterline lies between two pixels' centres: halfway if they are black and white.
            double centres = Math.min(farthest, Math.max(toLand[i], toWater[i]));
            double inset = centres < 1.5 * side ? side * (1 - Math.abs(wetness[i] - 0.5)) : side / 2;
            metres[i] = (float) Math.copySign(Math.max(centres - inset, 1e-3 * side), wetness[i] - 0.5);
        }
        return new Shore(size, metres);
    }

    public boolean hasLand() {
        return hasLand;
    }

    public Size size() {
        return size;
    }

    /** The distance at one of the {@link #size} samples. */
    public float sample(int x, int y) {
        return metres[Math.min(y, size.height() - 1) * size.width() + Math.min(x, size.width() - 1)];
    }

    /** The distance at a position on the pond, interpolated as include/shore.glsl does. */
    public double distance(double u, double v) {
        double x = Math.max(0, Math.min(u, 1) * size.width() - 0.5);
        double y = Math.max(0, Math.min(v, 1) * size.height() - 0.5);
        int left = (int) x;
        int top = (int) y;
        double upper = sample(left, top) + (sample(left + 1, top) - sample(left, top)) * (x - left);
        double lower = sample(left, top + 1) + (sample(left + 1, top + 1) - sample(left, top + 1)) * (x - left);
        return upper + (lower - upper) * (y - top);
    }

    /** {@code shape} gives the rough distance, in pond widths, to an outline on a square pond. */
    private static Shore sample(Vec2 pond, DoubleBinaryOperator shape) {
        float[] metres = new float[OUTLINE_SIDE * OUTLINE_SIDE];
        double scale = Math.sqrt(pond.x() * pond.y());
        for (int y = 0; y < OUTLINE_SIDE; y++) {
            for (int x = 0; x < OUTLINE_SIDE; x++) {
                metres[y * OUTLINE_SIDE + x] =
                        (float) (scale * shape.applyAsDouble((x + 0.5) / OUTLINE_SIDE, (y + 0.5) / OUTLINE_SIDE));
            }
        }
        return new Shore(new Size(OUTLINE_SIDE, OUTLINE_SIDE), metres);
    }
}
