package dev.ripplewing.body;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The built-in boat: a pointed bow toward +x, flared sides on a hard chine, a shallow V bottom and a transom. */
public final class BoatHull {
    private static final int STATIONS = 12;

    private BoatHull() {}

    /** Its length, height and beam, in metres. */
    public static Shape of(double length, double height, double beam) {
        Vector3f size = new Vector3f().set(length, height, beam);
        List<Vector3fc> corners = new ArrayList<>();
        List<Vector3f> aft = section(0);
        for (int i = 1; i + 1 < aft.size(); i++) {
            Collections.addAll(corners, aft.get(0), aft.get(i), aft.get(i + 1));
        }
        for (int station = 1; station <= STATIONS; station++) {
            List<Vector3f> fore = section((float) station / STATIONS);
            for (int i = 0; i < aft.size(); i++) {
                int next = (i + 1) % aft.size();
                Collections.addAll(
                        corners, aft.get(i), fore.get(i), fore.get(next), aft.get(i), fore.get(next), aft.get(next));
            }
            aft = fore;
        }
        return Shape.hull(
                corners.stream().map(it -> it.mul(size, new Vector3f())).toArray(Vector3fc[]::new));
    }

    /** Keel, chine and gunwale round the hull, {@code along} of the way from the stern, in a box of side 1. */
    private static List<Vector3f> section(float along) {
        float bow = Math.max(0, (along - 0.4f) / 0.6f);
        float stern = Math.max(0, (0.4f - along) / 0.4f);
        float halfBeam = 0.5f * (1 - 0.99f * bow * bow) * (1 - 0.16f * stern * stern);
        float keel = 0.3f * bow * bow * bow * bow + 0.12f * stern * stern;
        float chine = keel + 0.14f + 0.2f * bow * bow;
        float gunwale = 0.86f + 0.14f * bow * bow;
        float rake = 0.1f * bow * bow;
        return List.of(
                new Vector3f(along - rake, keel, 0),
                new Vector3f(along - 0.7f * rake, chine, 0.84f * halfBeam),
                new Vector3f(along, gunwale, halfBeam),
                new Vector3f(along, gunwale, -halfBeam),
                new Vector3f(along - 0.7f * rake, chine, -0.84f * halfBeam));
    }
}
