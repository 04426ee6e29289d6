package dev.ripplewing.sim;

import dev.ripplewing.basin.Bed;
import dev.ripplewing.ripple.Domain;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Shoal;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.RoundedBox;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the basin's bed is made from, and so its cache key.
 *
 * @param given from a file or a program; if null, the bed is flat or the garden's bowl
 * @param depth metres, where no bed is given
 * @param bowlUnit the garden's scale; 0 for no bowl
 */
record BedPlan(@Nullable Bed given, double depth, Shore outline, double bowlUnit, List<Shoal> shoals, Domain domain) {
    private static final int MOST_SAMPLES = 2048;

    /** The bowl ends in a low step, as no grid could resolve the waves in the last millimetres of a beach. */
    private static final double SHALLOWEST_SHARE = 0.03;

    Bed build() {
        Bed base = given == null ? Bed.flat(depth) : given;
        if (bowlUnit == 0 && shoals.isEmpty()) {
            return base.within(outline);
        }
        Size size = new Size(
                samples(domain.grid().width(), base.size().width()),
                samples(domain.grid().height(), base.size().height()));
        List<RoundedBox> boxes = shoals.stream()
                .map(it -> RoundedBox.of(it.shape(), domain.metres()))
                .toList();
        float[] depths = new float[(int) size.area()];
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                Vec2 at = new Vec2((x + 0.5) / size.width(), (y + 0.5) / size.height());
                double here = base.depthAt(at.x(), at.y()) * bowlShare(at);
                for (int i = 0; i < boxes.size(); i++) {
                    here = raised(here, shoals.get(i), boxes.get(i).distance(at.fromCentre(domain.metres())));
                }
                depths[y * size.width() + x] = (float) here;
            }
        }
        return Bed.of(size, depths).within(outline);
    }

    private double bowlShare(Vec2 at) {
        if (bowlUnit == 0) {
            return 1;
        }
        Vec2 pond = domain.metres();
        double toEdge = Math.min(pond.x() * Math.min(at.x(), 1 - at.x()), pond.y() * Math.min(at.y(), 1 - at.y()));
        double toShore = Math.max(0, Math.min(outline.distance(at.x(), at.y()), toEdge));
        return Math.max(SHALLOWEST_SHARE, Garden.bowl(toShore / bowlUnit));
    }

    /** The slope is straight, as a beach's is. */
    private static double raised(double depth, Shoal shoal, double distance) {
        double down = distance <= 0 ? 0 : Math.min(1, distance / shoal.margin());
        return Math.min(depth, shoal.depth() + (depth - shoal.depth()) * down);
    }

    private static int samples(int cells, int given) {
        return Math.max(Math.min(cells, MOST_SAMPLES), given);
    }
}
