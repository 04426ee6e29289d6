package dev.ripplewing.garden;

import dev.ripplewing.scene.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One plant as it grows: its foot, its own tint and its own random numbers. Sizes are in garden units. */
final class Plant {
    /** The leaves of all plants, by how they are drawn. */
    record Leaves(List<Leaf> broad, List<Leaf> small, List<Leaf> low) {
        Leaves() {
            this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        }
    }

    interface Part {
        Leaf grow(LeafForm form, Vector3fc root, double span, double azimuth, double lean);
    }

    static final double TURN = 2 * Math.PI;
    static final double GOLDEN_ANGLE = 2.39996;

    final SplittableRandom random;

    /** The share of their small leaves that plants keep. Those that are left are made larger. */
    final double fullness;

    private final Leaves leaves;
    private final Vec2 foot;
    private final double unit;
    private final double shade;
    private final double yellowing;

    Plant(Leaves leaves, Vec2 foot, double unit, double fullness, SplittableRandom random) {
        this.leaves = leaves;
        this.foot = foot;
        this.unit = unit;
        this.fullness = fullness;
        this.random = random;
        shade = between(0.88, 1.1);
        yellowing = between(-0.08, 0.1);
    }

    double between(double least, double most) {
        return random.nextDouble(least, most);
    }

    double anyAzimuth() {
        return random.nextDouble(TURN);
    }

    /** The azimuth of the pond's centre. */
    double towardPond() {
        return Math.atan2(-foot.y(), -foot.x());
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** A point above its foot, scattered sideways by {@code spread}. */
    Vector3f base(double spread, double height) {
        return near(new Vector3f().set(foot.x(), height * unit, foot.y()), spread, 0);
    }

    Vector3f near(Vector3fc point, double sideways, double upward) {
        return new Vector3f()
                .set(sideways * between(-1.6, 1.6), upward * between(-1.6, 1.6), sideways * between(-1.6, 1.6))
                .mul((float) unit)
                .add(point);
    }

    /** Large enough to be lit pixel by pixel. */
    Leaf broad(LeafForm form, Vector3fc root, double span, double azimuth, double lean) {
        return add(leaves.broad(), form, root, span, azimuth, lean);
    }

    Leaf small(LeafForm form, Vector3fc root, double span, double azimuth, double lean) {
        return add(leaves.small(), form, root, span, azimuth, lean);
    }

    /** Too low or too hidden to show in the water's reflection. */
    Leaf low(LeafForm form, Vector3fc root, double span, double azimuth, double lean) {
        return add(leaves.low(), form, root, span, azimuth, lean);
    }

    /** Not drawn: it only places what grows on it. */
    Leaf unseen(LeafForm form, Vector3fc root, double span, double azimuth, double lean) {
        return add(new ArrayList<>(), form, root, span, azimuth, lean);
    }

    private Leaf add(List<Leaf> list, LeafForm form, Vector3fc root, double span, double azimuth, double lean) {
        boolean petal = (form.tipColor() & 0xFF) > 0x60;
        double brightness = petal ? between(0.94, 1) : shade * between(0.86, 1.12);
        double yellow = petal ? 0 : yellowing + 0.22 * Math.pow(random.nextDouble(), 4);
        var leaf = new Leaf(
                root,
                (float) (span * unit),
                (float) azimuth,
                (float) lean,
                (float) (form.curl() * between(0.6, 1.4)),
                (float) (form.width() * span * unit * between(0.85, 1.15)),
                packed(form.rootColor(), brightness, yellow),
                packed(form.tipColor(), brightness, yellow),
                (float) form.waist(),
                (float) form.sway(),
                foot,
                (float) (form.roll() * between(-1.6, 1.6)),
                (float) (form.cup() * between(0.3, 1.5)));
        list.add(leaf);
        return leaf;
    }

    /** Red goes in the lowest byte, for {@code unpackUnorm4x8}. */
    private static int packed(int rgb, double brightness, double yellow) {
        int packed = 0;
        for (int channel = 0; channel < 3; channel++) {
            double factor = brightness * (1 + yellow * (1 - 0.7 * channel));
            packed |= (int) Math.min(255, ((rgb >> (16 - 8 * channel)) & 0xFF) * factor) << (8 * channel);
        }
        return packed;
    }
}
