package dev.ripplewing.level;

import dev.ripplewing.mesh.Model;
import dev.ripplewing.mesh.ModelBuilder;
import dev.ripplewing.mesh.Surface;
import dev.ripplewing.scene.Vec2;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** A generated level: a sheltered bay among islands, with a jetty on posts, a footbridge, huts and a lighthouse. */
public final class Harbour {
    private static final double SIDE = 200;
    private static final int QUADS = 150;
    private static final double SEABED = -6;

    /** x, z, radius and height. */
    private static final double[][] ISLANDS = {
        {-6, -40, 24, 7}, {-44, -16, 19, 5}, {27, -19, 9, 3.2}, {40, 12, 8, 4}, {-20, 22, 6, 1.6}, {8, -84, 15, 11}
    };

    private static final Vector3fc SAND = new Vector3f(0.62f, 0.53f, 0.36f);
    private static final Vector3fc WEED = new Vector3f(0.12f, 0.15f, 0.07f);
    private static final Vector3fc GRASS = new Vector3f(0.11f, 0.17f, 0.04f);
    private static final Vector3fc ROCK = new Vector3f(0.3f, 0.28f, 0.25f);
    private static final Vector3fc WOOD = new Vector3f(0.33f, 0.24f, 0.16f);
    private static final Vector3fc WHITE = new Vector3f(0.85f, 0.83f, 0.78f);
    private static final Vector3fc RED = new Vector3f(0.42f, 0.05f, 0.03f);

    private final ModelBuilder builder = new ModelBuilder();
    private final Solids solids = new Solids(builder);
    private final SplittableRandom random = new SplittableRandom(3);
    private final Surface rough = textured(new NoisePicture(1, 0.16));
    private final Surface grained = textured(new NoisePicture(8, 0.13));
    private final Surface painted = Surface.matt(new Vector3f(1));

    private Harbour() {}

    public static Model build() {
        Harbour harbour = new Harbour();
        harbour.terrain();
        harbour.walkway(new Vec2(-4, -21), new Vec2(-2, -5), 0, 2.2);
        harbour.walkway(new Vec2(10, -28), new Vec2(22, -21), 1.5, 7);
        harbour.hut(-10, -24, 0.2, RED);
        harbour.hut(2, -25, -0.1, new Vector3f(0.62f, 0.42f, 0.1f));
        harbour.hut(-17, -28, 0.5, WHITE);
        harbour.lighthouse(27.5, -19);
        harbour.rocksAndTrees();
        return harbour.builder.build();
    }

    private static double height(double x, double z) {
        double wobble = noise(x, z, 13) + 0.4 * noise(x, z, 4.7);
        double height = SEABED;
        for (double[] island : ISLANDS) {
            double inland = island[2] - Math.hypot(x - island[0], z - island[1]) + 0.28 * island[2] * wobble;
            height = Math.max(
                    height,
                    inland > 0
                            ? island[3] * Math.pow(Math.tanh(1.6 * inland / island[2]), 1.25)
                            : -SEABED * Math.tanh(inland / 30));
        }
        double edge = Math.min(1, (SIDE / 2 - Math.max(Math.abs(x), Math.abs(z))) / 8);
        return SEABED + (height + 0.12 * noise(x, z, 2.3) - SEABED) * edge;
    }

    private static double noise(double x, double z, double metres) {
        return NoisePicture.noise(x / metres, z / metres, 1024, 1024) - 0.5;
    }

    /** Its quads are smallest in the middle, where the boat goes. */
    private void terrain() {
        builder.begin(rough, (QUADS + 1) * (QUADS + 1));
        DoubleUnaryOperator spread = t -> SIDE / 2 * (0.55 * t + 0.45 * t * t * t);
        for (int row = 0; row <= QUADS; row++) {
            for (int column = 0; column <= QUADS; column++) {
                double x = spread.applyAsDouble(2.0 * column / QUADS - 1);
                double z = spread.applyAsDouble(2.0 * row / QUADS - 1);
                double y = height(x, z);
                var normal = new Vector3f()
                        .set(height(x - 0.4, z) - height(x + 0.4, z), 0.8, height(x, z - 0.4) - height(x, z + 0.4))
                        .normalize();
                Vector3f color = SAND.lerp(
                                WEED,
                                share((noise(x, z, 5) + 0.5 * noise(x, z, 1.9)) * 3 - 0.2 * y - 0.55) * share(-y),
                                new Vector3f())
                        .lerp(
                                GRASS.mul((float) (1 + noise(x, z, 3)), new Vector3f()),
                                share(3 * (y - 0.7 - noise(x, z, 3))))
                        .lerp(ROCK, share(9 * (0.84 - normal.y)));
                builder.vertex(new Vector3d(x, y, z), normal, (float) x / 5, (float) z / 5, new Vector4f(color, 1));
            }
        }
        for (int i = 0; i < QUADS * (QUADS + 1); i++) {
            if (i % (QUADS + 1) < QUADS) {
                builder.triangle(i, i + QUADS + 1, i + 1);
                builder.triangle(i + 1, i + QUADS + 1, i + QUADS + 2);
            }
        }
    }

    /** Planks on pairs of posts, which rise by {@code arch} in the middle. */
    private void walkway(Vec2 from, Vec2 to, double arch, double betweenPosts) {
        Vec2 path = to.minus(from);
        double yaw = -Math.atan2(path.y(), path.x());
        int planks = (int) (path.length() / 0.3);
        for (int i = 0; i <= planks; i++) {
            double t = (double) i / planks;
            Vec2 at = from.toward(to, t);
            Matrix4d frame = new Matrix4d()
                    .translate(at.x(), 0.85 + 4 * arch * t * (1 - t), at.y())
                    .rotateY(yaw)
                    .rotateZ(Math.atan(4 * arch * (1 - 2 * t) / path.length()));
            solids.box(
                    grained,
                    WOOD.mul((float) random.nextDouble(0.8, 1.35), new Vector3f()),
                    frame.scale(0.27, 0.07, 2, new Matrix4d()));
            for (double side : new double[] {-0.95, 0.95}) {
                solids.box(
                        grained,
                        WOOD,
                        frame.translate(0, -0.13, 0.85 * side, new Matrix4d()).scale(0.34, 0.19, 0.1));
                if (i % Math.round(betweenPosts / 0.3) == 0 || i == planks) {
                    Vector3d top = frame.transformPosition(new Vector3d(0, 0.55, side));
                    solids.lathe(
                            grained, WOOD.mul(0.7f, new Vector3f()), top, 8, 0.16, SEABED - top.y, 0.14, 0, 0, 0.03);
                }
            }
        }
    }

    private void hut(double x, double z, double yaw, Vector3fc color) {
        Matrix4d frame = new Matrix4d().translate(x, height(x, z + 2), z).rotateY(yaw);
        solids.box(grained, color, frame.translate(0, 0.9, 0, new Matrix4d()).scale(3.6, 3.2, 4.6));
        solids.box(
                grained,
                color,
                frame.translate(0, 2.5, 0, new Matrix4d())
                        .scale(1, 0.7, 1)
                        .rotateZ(Math.PI / 4)
                        .scale(2.54, 2.54, 4.58));
        for (int side = -1; side <= 1; side += 2) {
            solids.box(
                    rough,
                    new Vector3f(0.09f),
                    frame.translate(side * 1.05, 3.1, 0, new Matrix4d())
                            .rotateZ(-side * 0.61)
                            .scale(2.65, 0.1, 5.1));
            solids.box(
                    painted,
                    WHITE,
                    frame.translate(side * 0.85, 1.5 - 0.2 * (side + 1), 2.3, new Matrix4d())
                            .scale(0.95, 1.35 + 0.45 * side, 0.06));
            solids.box(
                    painted,
                    new Vector3f(0.02f, 0.03f, 0.04f),
                    frame.translate(side * 0.85, 1.5 - 0.2 * (side + 1), 2.32, new Matrix4d())
                            .scale(0.75, 1.15 + 0.45 * side, 0.06));
        }
    }

    private void lighthouse(double x, double z) {
        var foot = new Vector3d(x, height(x, z) - 0.5, z);
        for (int band = 0; band < 4; band++) {
            solids.lathe(
                    painted,
                    band % 2 == 0 ? WHITE : RED,
                    foot,
                    18,
                    1.4 - 0.12 * band,
                    1.9 * band,
                    1.28 - 0.12 * band,
                    1.9 * band + 1.9);
        }
        solids.lathe(painted, new Vector3f(0.04f), foot, 18, 0.9, 7.5, 1.35, 7.6, 1.35, 7.75, 0.65, 7.75, 0.65, 8.7);
        solids.lathe(painted, RED, foot, 18, 0.65, 8.7, 0.95, 8.7, 0, 9.5);
    }

    private void rocksAndTrees() {
        for (int i = 0; i < 9000; i++) {
            double x = random.nextDouble(-70, 55);
            double z = random.nextDouble(-98, 35);
            double y = height(x, z);
            boolean village = Math.abs(x + 6) < 16 && z > -31 && z < -12;
            if (y > -1.6 && y < 0.8 && noise(x, z, 9) > 0.08 && !village && i % 2 == 0) {
                double size = 0.3 + 1.1 * Math.pow(random.nextDouble(), 3);
                solids.lump(
                        rough,
                        ROCK.mul((float) random.nextDouble(0.7, 1.3), new Vector3f()),
                        new Vector3d(x, y + 0.2 * size, z),
                        new Vector3d(size, 0.7 * size, 0.85 * size),
                        random);
            } else if (y > 1.5 && x < 20 && !village && i % 7 == 0) {
                pine(new Vector3d(x, y, z), random.nextDouble(3.5, 7.5));
            }
        }
    }

    private void pine(Vector3d foot, double height) {
        solids.lathe(grained, WOOD.mul(0.5f, new Vector3f()), foot, 5, 0.16, -0.3, 0.1, 0.4 * height);
        Vector3f green = new Vector3f(0.035f, 0.075f, 0.03f).mul((float) random.nextDouble(0.7, 1.5));
        for (int tier = 0; tier < 5; tier++) {
            double radius = height * (0.27 - 0.045 * tier);
            double base = height * (0.18 + 0.15 * tier);
            solids.lathe(
                    rough,
                    green.mul(1.08f),
                    foot.add(random.nextDouble(-0.08, 0.08), 0, random.nextDouble(-0.08, 0.08)),
                    7,
                    radius,
                    base,
                    0,
                    base + 0.32 * height);
        }
    }

    private static Surface textured(Surface.Picture picture) {
        return new Surface(new Vector4f(1), new Surface.Texture(picture, true), null, 1, 0, 0.9f, new Vector3f());
    }

    private static float share(double value) {
        return (float) Math.max(0, Math.min(value, 1));
    }
}
