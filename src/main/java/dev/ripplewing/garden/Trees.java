package dev.ripplewing.garden;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** The trees and hedges round the garden, as clumps of leaves and limbs. They are in metres from the pond, at any scale of it. */
final class Trees {
    /** The struct of garden/tree.vert. */
    record Clump(Vector4fc centre, Vector4fc crown, Vector4fc albedo) implements Block {
        static final int BYTES = 48;

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(Std140.put(Std140.put(out, centre), crown), albedo);
        }
    }

    /** Albedo, and the length of a leaf. */
    private static final List<Vector4fc> FOLIAGE = List.of(
            new Vector4f(0.05f, 0.095f, 0.02f, 0.15f),
            new Vector4f(0.085f, 0.125f, 0.022f, 0.12f),
            new Vector4f(0.034f, 0.07f, 0.024f, 0.17f),
            new Vector4f(0.07f, 0.105f, 0.035f, 0.13f));

    private static final Vector4fc BARK = new Vector4f(0.04f, 0.034f, 0.026f, 0);

    private final List<Clump> clumps = new ArrayList<>();
    private final SplittableRandom random;

    private Trees(int seed) {
        random = new SplittableRandom(seed);
    }

    /** Straight ahead they stand far off, so that the water mirrors both trees and sky. */
    static List<Clump> of(int seed) {
        Trees trees = new Trees(seed);
        SplittableRandom random = trees.random;
        for (int i = 0; i < 44; i++) {
            double radius = random.nextDouble(0.75, 1.35);
            trees.crown(place(i * 360.0 / 44, random.nextDouble(7, 8.6), 0.45 * radius), radius, 12, 0.7);
        }
        for (int i = 0; i < 24; i++) {
            trees.tree(i * 15 + random.nextDouble(9), random.nextDouble(17, 23), random.nextDouble(5, 8.5), 20, 2);
        }
        for (double azimuth : new double[] {-27, -62, -105, -150, 168, 125, 84, 47}) {
            trees.tree(azimuth, random.nextDouble(9.5, 11), random.nextDouble(7.5, 9), 70, 1);
        }
        return trees.clumps;
    }

    private void tree(double azimuth, double distance, double height, int count, double coarse) {
        Vector3f middle = place(azimuth, distance, 0.6 * height);
        Vector3f fork = place(azimuth + random.nextDouble(-1, 1), distance, 0.3 * height);
        clumps.add(new Clump(new Vector4f(place(azimuth, distance, -0.2), 0.22f), new Vector4f(fork, 0.15f), BARK));
        int first = clumps.size();
        crown(middle, 0.42 * height, count, coarse);
        for (int i = 0; i < count; i += 5) {
            Vector4fc end = clumps.get(first + i).centre();
            clumps.add(new Clump(new Vector4f(fork, 0.08f), new Vector4f(end.x(), end.y(), end.z(), 0.015f), BARK));
        }
    }

    private void crown(Vector3f middle, double radius, int count, double coarse) {
        Vector4fc kind = FOLIAGE.get(random.nextInt(FOLIAGE.size()));
        for (int i = 0; i < count; i++) {
            Vector3f at = new Vector3f()
                    .set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                    .normalize((float) (radius * Math.sqrt(random.nextDouble(0.1, 0.85))))
                    .add(middle);
            float shade = (float) random.nextDouble(0.8, 1.2);
            clumps.add(new Clump(
                    new Vector4f(at, (float) (radius * random.nextDouble(0.9, 1.4) / Math.cbrt(count))),
                    new Vector4f(middle, (float) radius),
                    kind.mul(shade, shade, shade, (float) coarse, new Vector4f())));
        }
    }

    /** The azimuth is in degrees, as the sun's is. */
    private static Vector3f place(double azimuth, double distance, double height) {
        double radians = Math.toRadians(azimuth);
        return new Vector3f().set(distance * Math.sin(radians), height, -distance * Math.cos(radians));
    }
}
