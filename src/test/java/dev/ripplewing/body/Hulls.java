package dev.ripplewing.body;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Meshes whose displacement is known. */
final class Hulls {
    private Hulls() {}

    /** An open boat with upright ends, whose cross-section runs from the port rim to the starboard one as z and y. */
    static List<Vector3fc> prism(double length, double... section) {
        List<Vector3fc> corners = new ArrayList<>();
        for (int i = 0; i + 3 < section.length; i += 2) {
            Vector3f[] quad = new Vector3f[4];
            for (int corner = 0; corner < 4; corner++) {
                int at = i + 2 * (corner / 2);
                quad[corner] = new Vector3f().set((corner % 2 - 0.5) * length, section[at + 1], section[at]);
            }
            corners.addAll(List.of(quad[0], quad[1], quad[2], quad[2], quad[1], quad[3]));
            for (int end = 0; end < 2; end++) {
                corners.addAll(
                        List.of(quad[end], quad[end + 2], new Vector3f().set(quad[end].x, section[1], section[0])));
            }
        }
        return corners;
    }

    /** A trough of triangular section. Its centre of mass is two thirds of its height over the keel. */
    static Shape vee(double length, double beam, double height) {
        return of(prism(length, -beam / 2, height, 0, 0, beam / 2, height));
    }

    /** An open boat with a pointed bow, a round bilge and a transom. */
    static Shape dinghy(double length) {
        List<Vector3fc> corners = new ArrayList<>();
        for (int i = 0; i < 16 * 12; i++) {
            for (int corner : new int[] {0, 1, 2, 2, 1, 3}) {
                corners.add(onDinghy(length, i / 12 + corner / 2, i % 12 + corner % 2));
            }
        }
        for (int i = 1; i < 12; i++) {
            corners.addAll(List.of(onDinghy(length, 0, 0), onDinghy(length, 0, i), onDinghy(length, 0, i + 1)));
        }
        return of(corners);
    }

    static Shape of(List<Vector3fc> corners) {
        return Shape.hull(corners.toArray(Vector3fc[]::new));
    }

    private static Vector3fc onDinghy(double length, int station, int round) {
        double along = station / 16.0;
        double angle = Math.PI * round / 12;
        double fullness = 1 - Math.pow(Math.abs(along - 0.35) / 0.65, 2.5);
        double depth = 0.17 * (1 - Math.pow(along, 8)) * Math.pow(Math.abs(Math.sin(angle)), 0.6);
        return new Vector3f()
                .set(along, -depth, 0.21 * fullness * Math.cos(angle))
                .mul((float) length);
    }
}
