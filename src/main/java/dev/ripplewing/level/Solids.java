package dev.ripplewing.level;

import dev.ripplewing.mesh.ModelBuilder;
import dev.ripplewing.mesh.Surface;
import java.util.SplittableRandom;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Adds simple solids to a model. Their textures lie at one repeat a metre. */
final class Solids {
    private final ModelBuilder builder;

    Solids(ModelBuilder builder) {
        this.builder = builder;
    }

    /** A box of side 1 about the origin, after a transform. */
    void box(Surface surface, Vector3fc color, Matrix4d transform) {
        Vector3d size = transform.getScale(new Vector3d());
        for (int face = 0; face < 6; face++) {
            int axis = face / 2;
            int side = face % 2 * 2 - 1;
            // Grain runs along u, and so along the longer side.
            boolean turned = size.get((axis + 1) % 3) < size.get((axis + 2) % 3);
            builder.begin(surface, 4);
            for (int corner = 0; corner < 4; corner++) {
                Vector3d at = new Vector3d()
                        .setComponent(axis, 0.5 * side)
                        .setComponent((axis + 1) % 3, side * (corner % 2 - 0.5))
                        .setComponent((axis + 2) % 3, (corner >> 1) - 0.5);
                float a = (float) (at.get((axis + 1) % 3) * size.get((axis + 1) % 3) + transform.m30());
                float b = (float) (at.get((axis + 2) % 3) * size.get((axis + 2) % 3) + transform.m32());
                builder.vertex(
                        transform.transformPosition(at),
                        new Vector3f(),
                        turned ? b : a,
                        turned ? a : b,
                        new Vector4f(color, 1));
            }
            builder.triangle(0, 1, 3);
            builder.triangle(0, 3, 2);
        }
    }

    /** An upright solid of revolution. {@code profile} is pairs of a radius and a height, from the bottom up. */
    void lathe(Surface surface, Vector3fc color, Vector3dc foot, int sides, double... profile) {
        for (int ring = 0; ring + 3 < profile.length; ring += 2) {
            builder.begin(surface, 2 * sides + 2);
            for (int i = 0; i < 2 * sides + 2; i++) {
                double angle = 2 * Math.PI * (i >> 1) / sides;
                double radius = profile[ring + 2 * (i % 2)];
                double height = profile[ring + 1 + 2 * (i % 2)];
                double rise = profile[ring + 3] - profile[ring + 1];
                var normal = new Vector3f()
                        .set(Math.cos(angle) * rise, profile[ring] - profile[ring + 2], Math.sin(angle) * rise)
                        .normalize();
                builder.vertex(
                        new Vector3d(radius * Math.cos(angle), height, radius * Math.sin(angle)).add(foot),
                        normal,
                        (float) height,
                        (float) (angle * radius),
                        new Vector4f(color, 1));
            }
            for (int i = 0; i < 2 * sides; i += 2) {
                builder.triangle(i, i + 1, i + 2);
                builder.triangle(i + 2, i + 1, i + 3);
            }
        }
    }

    /** A lumpy ball, for a rock or a tree's crown. It is darker underneath. */
    void lump(Surface surface, Vector3fc color, Vector3dc centre, Vector3dc radii, SplittableRandom random) {
        int round = 7;
        int rings = 5;
        builder.begin(surface, round * rings);
        for (int i = 0; i < round * rings; i++) {
            int ring = i / round;
            double tilt = Math.PI * ring / (rings - 1);
            double angle = 2 * Math.PI * (i % round + 0.5 * ring) / round;
            var outward =
                    new Vector3d(Math.sin(tilt) * Math.cos(angle), -Math.cos(tilt), Math.sin(tilt) * Math.sin(angle));
            Vector3d at = outward.mul(radii, new Vector3d())
                    .mul(ring % (rings - 1) == 0 ? 0.9 : random.nextDouble(0.72, 1.15))
                    .add(centre);
            builder.vertex(
                    at,
                    new Vector3f().set(outward),
                    (float) (at.x + 0.6 * at.y),
                    (float) (at.z + 0.8 * at.y),
                    new Vector4f(color.mul((float) (0.75 + 0.25 * outward.y), new Vector3f()), 1));
        }
        for (int i = 0; i < round * (rings - 1); i++) {
            int next = i - i % round + (i + 1) % round;
            builder.triangle(i, i + round, next);
            builder.triangle(next, i + round, next + round);
        }
    }
}
