package dev.ripplewing.garden;

import static dev.ripplewing.garden.Plant.GOLDEN_ANGLE;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The woody plants of the border. */
final class Shrubs {
    /** {@code size} multiplies the leaves' length, and {@code droop} is their lean from upright. */
    private record Species(
            LeafForm leaf,
            double size,
            double droop,
            @Nullable LeafForm blossom) {}

    private static final LeafForm WOOD = LeafForm.stem(0.016, 0.45, 0x2C241C, 0x342C1E);
    private static final List<Species> SPECIES = List.of(
            new Species(LeafForm.leaf(0.52, 0.6, 0x283C1E, 0x304622), 1.1, 1.35, null),
            new Species(LeafForm.leaf(0.3, 0.9, 0x3E5030, 0x506240), 1.25, 1.5, null),
            new Species(LeafForm.leaf(0.55, 0.4, 0x4A5C20, 0x64742A), 0.85, 1.05, null),
            new Species(
                    LeafForm.leaf(0.5, 0.5, 0x364C22, 0x465E28),
                    0.9,
                    1.2,
                    LeafForm.petal(0.9, 0.3, 0xB0B898, 0xC8C8BC)),
            new Species(
                    LeafForm.leaf(0.7, 0.8, 0x344C22, 0x425C2A),
                    1.4,
                    1.4,
                    LeafForm.petal(0.9, 0.3, 0x8C88A8, 0x8890BC)),
            new Species(
                    LeafForm.leaf(0.42, 0.7, 0x304420, 0x405626), 1, 1.3, LeafForm.petal(0.9, 0.3, 0x98506C, 0xB87C94)),
            new Species(LeafForm.leaf(0.45, 0.5, 0x384A20, 0x4E6026), 0.9, 1.15, null));

    private static final int LEAVES_OF_A_SHOOT = 7;
    private static final int JOINTS = 4;

    private Shrubs() {}

    /** Lobes of leafy shoots round a dark middle. The side toward the pond has the most leaves, and is reflected. */
    static void shrub(Plant plant, double height, double leafSpan) {
        Species species = plant.oneOf(SPECIES);
        double span = species.size() * leafSpan / Math.pow(plant.fullness, 0.45);
        int lobes = plant.random.nextInt(9, 13);
        for (int lobe = 0; lobe < lobes; lobe++) {
            double lean = Math.acos(1 - 0.85 * (lobe + 0.3) / lobes);
            double azimuth = lobe * GOLDEN_ANGLE + plant.between(-0.5, 0.5);
            Vector3f middle = plant.low(
                            WOOD.curled(0.1),
                            plant.base(0.015, 0),
                            height * plant.between(0.5, 0.75) * (1 - 0.16 * lean),
                            azimuth,
                            lean)
                    .at(1);
            double radius = height * plant.between(0.17, 0.27);
            for (int i = 0; i < (plant.fullness < 0.5 ? 2 : 12); i++) {
                Vector3f root = plant.near(plant.base(0, 0).lerp(middle, 0.8f), 0.25 * radius, 0.2 * radius);
                plant.small(
                        species.leaf().widened(1.3).darkened(0.62),
                        root,
                        Math.min(0.8 * radius, 1.25 * span),
                        plant.anyAzimuth(),
                        plant.between(0.8, 2.6));
            }
            double shoots = 3.4
                    * Math.pow(plant.fullness, 0.4)
                    * Math.pow(radius / span, 2)
                    / Math.sqrt(species.leaf().width());
            for (int shoot = 0; shoot < Math.round(shoots); shoot++) {
                shoot(plant, species, middle, radius, span, azimuth + plant.between(-2.2, 2.2));
            }
        }
    }

    /** Leaves in a spiral, the youngest of them the smallest and the palest. */
    private static void shoot(
            Plant plant, Species species, Vector3f middle, double radius, double span, double azimuth) {
        boolean front = Math.cos(azimuth - plant.towardPond()) > -0.2;
        if (!front && plant.random.nextDouble() > 0.6 * plant.fullness) {
            return;
        }
        LeafForm blossom = front && plant.random.nextInt(11) == 0 ? species.blossom() : null;
        double length =
                radius * (blossom != null ? 1.25 : plant.random.nextInt(12) == 0 ? 1.6 : plant.between(0.75, 1.15));
        Plant.Part wood = length > 1.2 * radius ? plant::low : plant::unseen;
        Leaf stem = wood.grow(
                WOOD.widened(1.5).colored(0x302C1C, 0x485028),
                middle,
                length,
                azimuth,
                Math.acos(plant.between(-0.25, 1)));
        Plant.Part part = front && plant.random.nextDouble() < 0.35 + 0.35 * plant.fullness ? plant::small : plant::low;
        for (int i = 0; i < LEAVES_OF_A_SHOOT; i++) {
            double young = i / (LEAVES_OF_A_SHOOT - 1.0);
            part.grow(
                    species.leaf().darkened(0.8 + 0.2 * young),
                    stem.at(1 - (1 - young) * Math.min(0.7, 1.7 * span / length)),
                    span * plant.between(0.8, 1.15) * (1 - 0.3 * young * young),
                    azimuth + 1.5 * Math.sin(i * GOLDEN_ANGLE + length / span * 9),
                    species.droop() + plant.between(-0.4, 0.4) - 0.4 * young);
        }
        if (blossom != null) {
            flowerHead(plant, blossom, stem.at(0.97), 0.42 * span);
        }
    }

    /** A dome of cupped florets, which sits in the ruff of a shoot's last leaves. Its lower ones are the darker. */
    private static void flowerHead(Plant plant, LeafForm petal, Vector3f foot, double radius) {
        int florets = (int) (13 * Math.pow(plant.fullness, 0.8));
        for (int i = 0; i < florets; i++) {
            double tilt = Math.acos(1 - 1.05 * (i + 0.5) / florets);
            Leaf stalk = plant.unseen(WOOD.curled(0), foot, radius * plant.between(0.75, 0.95), i * GOLDEN_ANGLE, tilt);
            for (int j = 0; j < 4; j++) {
                double around = (j + 0.3 * i) * Plant.TURN / 4;
                plant.small(
                        petal.darkened(1 - 0.12 * tilt),
                        stalk.at(1),
                        0.5 * radius,
                        stalk.azimuth() + around,
                        1.2 + tilt * Math.cos(around));
            }
        }
    }

    /** Wood that kinks and thins at each joint. {@code sag} is radians a joint, and {@code thickness} is at its foot. */
    private static List<Leaf> limb(
            Plant plant, Vector3f foot, double length, double azimuth, double lean, double sag, double thickness) {
        List<Leaf> parts = new ArrayList<>();
        double span = length / JOINTS;
        Vector3f root = foot;
        for (int i = 0; i < JOINTS; i++) {
            LeafForm bark = LeafForm.stem(thickness * Math.pow(0.7, i) / span, 0.1, 0x302C24, 0x383228);
            Leaf part = plant.broad(
                    bark,
                    root,
                    1.08 * span,
                    azimuth + plant.between(-0.5, 0.5),
                    lean + sag * i + plant.between(-0.25, 0.25));
            parts.add(part);
            root = part.at(1 / 1.08);
        }
        return parts;
    }

    private static Vector3f along(List<Leaf> limb, double share) {
        return limb.get((int) (share * JOINTS)).at(share * JOINTS % 1 / 1.08);
    }

    /** A small maple, whose boughs reach out in tiers over the water. */
    static void maple(Plant plant, double height) {
        LeafForm lobe = new LeafForm(0.3, 0.5, 0x3C1E1A, 0x582A1E, 0.02, 0.05, 0.25, 0.3);
        double azimuth = plant.towardPond();
        List<Leaf> trunk = limb(plant, plant.base(0, -0.01), 0.8 * height, azimuth, 0.05, 0.04, 0.026);
        double span = 0.026 / Math.pow(plant.fullness, 0.45);
        for (int i = 0; i < 9; i++) {
            double way = azimuth + (i % 3 == 2 ? plant.between(1.5, 4.8) : plant.between(-1, 1));
            List<Leaf> bough = limb(
                    plant,
                    along(trunk, 0.36 + 0.075 * i),
                    height * plant.between(0.4, 0.7),
                    way,
                    1.05 - 0.07 * i,
                    0.2,
                    0.009);
            for (int j = 0; j < 8; j++) {
                Leaf twig = plant.small(
                        WOOD.widened(1.5),
                        along(bough, 0.3 + 0.095 * j),
                        plant.between(0.07, 0.15),
                        way + (j % 2 == 0 ? 0.8 : -0.8),
                        1.45);
                for (int k = 0; k < 9 * plant.fullness; k++) {
                    Vector3f root = plant.near(twig.at(plant.between(0.15, 1)), 0.012, 0.006);
                    double heading = twig.azimuth() + plant.between(-1.3, 1.3);
                    double droop = plant.between(1.4, 2.1);
                    for (int point = -2; point <= 2; point++) {
                        plant.small(lobe, root, span * (1 - 0.1 * point * point), heading + 0.62 * point, droop);
                    }
                }
            }
        }
    }
}
