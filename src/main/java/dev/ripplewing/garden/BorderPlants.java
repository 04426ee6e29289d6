package dev.ripplewing.garden;

import static dev.ripplewing.garden.Plant.GOLDEN_ANGLE;
import static dev.ripplewing.garden.Plant.TURN;

import java.util.List;
import org.joml.Vector3f;

/** What grows on the bank and behind it. */
final class BorderPlants {
    private static final LeafForm STEM = LeafForm.stem(0.014, 0.3, 0x34441E, 0x485828);
    private static final LeafForm WOOD = LeafForm.stem(0.016, 0.45, 0x2C241C, 0x342C1E);
    private static final List<LeafForm> HOSTAS = List.of(
            LeafForm.leaf(0.72, 0.9, 0x30482C, 0x3C5A38),
            LeafForm.leaf(0.6, 0.9, 0x3C5220, 0x566E28),
            LeafForm.leaf(0.45, 1.1, 0x2E441C, 0x3E5A22));
    private static final List<LeafForm> SHRUB_LEAVES = List.of(
            LeafForm.leaf(0.55, 0.6, 0x2C421E, 0x385224),
            LeafForm.leaf(0.36, 0.5, 0x3A5020, 0x506828),
            LeafForm.leaf(0.6, 0.7, 0x445820, 0x60742A),
            LeafForm.leaf(0.3, 0.8, 0x384C30, 0x4C6040));
    private static final List<LeafForm> PETALS = List.of(
            LeafForm.leaf(0.4, 0.25, 0xC8C8B0, 0xDCDCD8),
            LeafForm.leaf(0.95, -0.9, 0x987010, 0xC8A81C),
            LeafForm.leaf(0.7, -0.3, 0xB8B0D0, 0x7070C8));
    private static final List<LeafForm> BLOSSOM = List.of(
            LeafForm.leaf(0.8, 0.3, 0xB8C0A0, 0xD4D4C8),
            LeafForm.leaf(0.8, 0.3, 0x983C78, 0xC070A4),
            LeafForm.leaf(0.8, 0.3, 0x584898, 0x8878C0));

    private BorderPlants() {}

    /** A mound of broad leaves, each on its own stalk. */
    static void hosta(Plant plant, double height) {
        LeafForm form = plant.oneOf(HOSTAS);
        int count = plant.random.nextInt(20, 34);
        for (int i = 0; i < count; i++) {
            double outer = (double) i / count;
            double azimuth = i * GOLDEN_ANGLE + plant.between(-0.4, 0.4);
            Leaf stalk = plant.small(
                    STEM.widened(2),
                    plant.base(0.01, 0),
                    height * plant.between(0.45, 0.85),
                    azimuth,
                    0.1 + 0.75 * outer);
            plant.broad(
                    form,
                    stalk.at(1),
                    height * plant.between(0.38, 0.62),
                    azimuth + plant.between(-0.5, 0.5),
                    plant.between(0.6, 1.1) + 0.5 * outer);
        }
    }

    static void fern(Plant plant, double height) {
        LeafForm pinna = LeafForm.leaf(0.2 / Math.sqrt(plant.fullness), 0.45, 0x3C5620, 0x527028);
        int pairs = (int) (20 * Math.sqrt(plant.fullness));
        for (int frond = (int) (plant.between(9, 14) * Math.pow(plant.fullness, 0.3)); frond > 0; frond--) {
            double span = height * plant.between(0.85, 1.35);
            Leaf rachis = plant.small(
                    STEM.widened(0.5).curled(1.25),
                    plant.base(0.008, 0),
                    span,
                    frond * GOLDEN_ANGLE,
                    plant.between(0.1, 0.6));
            for (int i = 0; i < 2 * pairs; i++) {
                double along = 0.2 + 0.8 * i / (2 * pairs);
                double length = 0.19 * span * Math.sin(Math.PI * Math.pow(along, 0.85)) + 0.004;
                var flat = new LeafForm(
                        pinna.width(), pinna.curl(), pinna.rootColor(), pinna.tipColor(), 0.5, 0.03, 0.2, 0.3);
                plant.small(
                        flat,
                        rachis.at(along),
                        length,
                        rachis.azimuth() + (i % 2 == 0 ? 1 : -1) * (1.4 - 0.4 * along),
                        1.25 + 0.3 * along);
            }
        }
    }

    /** Leafy stems that end in spikes of florets. */
    static void spikes(Plant plant, double height) {
        LeafForm floret = plant.oneOf(BLOSSOM.subList(1, 3));
        double coarse = 1 / Math.sqrt(plant.fullness);
        for (int stem = plant.random.nextInt(5, 10); stem > 0; stem--) {
            Leaf stalk = plant.small(
                    STEM.widened(0.7),
                    plant.base(0.02, 0),
                    height * plant.between(0.6, 1),
                    plant.anyAzimuth(),
                    plant.between(0, 0.25));
            for (int i = 0; i < 14 / coarse; i++) {
                plant.small(
                        SHRUB_LEAVES.get(1).widened(0.6 * coarse),
                        stalk.at(plant.between(0.15, 0.7)),
                        plant.between(0.03, 0.05),
                        i * GOLDEN_ANGLE,
                        1.1);
            }
            for (int i = 0; i < 44 * plant.fullness; i++) {
                double along = plant.between(0.7, 1);
                plant.small(
                        floret,
                        stalk.at(along),
                        coarse * 0.028 * (1.15 - along),
                        i * GOLDEN_ANGLE,
                        plant.between(0.6, 1.5));
            }
        }
    }

    /** Stems that fan out to a dome, with twigs of leaves toward their ends. One in four is in blossom. */
    static void shrub(Plant plant, double height, double leafSpan) {
        LeafForm leaf = plant.oneOf(SHRUB_LEAVES);
        LeafForm blossom = plant.oneOf(BLOSSOM);
        boolean blossoms = plant.random.nextInt(4) == 0;
        double span = leafSpan / Math.pow(plant.fullness, 0.45);
        int twigs = (int) (1.15 * Math.pow(height / span, 2));
        for (int twig = 0; twig < twigs; twig++) {
            double azimuth = twig * GOLDEN_ANGLE;
            double lean = 0.85 * Math.acos(1 - plant.between(0, 0.92));
            double reach =
                    height * plant.between(0.5, 0.92) * (1 - 0.2 * lean + 0.14 * Math.sin(3 * azimuth + 5 * lean));
            Plant.Part branch = twig % 4 == 0 ? plant::small : plant::unseen;
            Vector3f end = branch.grow(WOOD.curled(0.3), plant.base(0.015, 0), reach, azimuth, lean)
                    .at(1);
            for (int i = 0; i < 6; i++) {
                plant.small(
                        leaf,
                        plant.near(end, 0.25 * span, 0.35 * span),
                        span * plant.between(0.6, 1.2),
                        azimuth + i * GOLDEN_ANGLE,
                        plant.between(0.7, 1.7));
            }
            for (int i = 0; blossoms && twig % 5 == 0 && reach > 0.6 * height && i < 14; i++) {
                plant.small(
                        blossom,
                        plant.near(end, 0.25 * span, 0.15 * span).add(0, 0.04f * end.y, 0),
                        0.3 * span,
                        plant.anyAzimuth(),
                        plant.between(0.5, 1.5));
            }
        }
    }

    /** A small maple, whose boughs reach out in tiers toward {@code azimuth}, over the water. */
    static void maple(Plant plant, double height, double azimuth) {
        LeafForm lobe = new LeafForm(0.3, 0.5, 0x401C1C, 0x60261E, 0.02, 0.05, 0.25, 0.3);
        Leaf trunk = plant.broad(WOOD.widened(3.2), plant.base(0, -0.01), 0.8 * height, azimuth, 0.08);
        double span = 0.026 / Math.pow(plant.fullness, 0.45);
        for (int i = 0; i < 9; i++) {
            double way = azimuth + (i % 3 == 2 ? plant.between(1.5, 4.8) : plant.between(-1, 1));
            Leaf bough = plant.broad(
                    WOOD.curled(0.9),
                    trunk.at(0.42 + 0.07 * i),
                    height * plant.between(0.55, 0.85),
                    way,
                    1.15 - 0.06 * i);
            for (int j = 0; j < 8; j++) {
                Leaf twig = plant.small(
                        WOOD,
                        bough.at(0.35 + 0.09 * j),
                        plant.between(0.07, 0.15),
                        way + (j % 2 == 0 ? 0.8 : -0.8),
                        1.45);
                for (int k = 0; k < 9 * plant.fullness; k++) {
                    Vector3f root = plant.near(twig.at(plant.between(0.3, 1)), 0.014, 0.006);
                    double heading = twig.azimuth() + plant.between(-1.3, 1.3);
                    double droop = plant.between(1.4, 2.1);
                    for (int point = -2; point <= 2; point++) {
                        plant.small(lobe, root, span * (1 - 0.1 * point * point), heading + 0.62 * point, droop);
                    }
                }
            }
        }
    }

    /** Each head faces the way that its stem leans. */
    static void wildFlowers(Plant plant) {
        LeafForm petal = plant.oneOf(PETALS);
        int petals = petal.width() < 0.6 ? 13 : 5;
        for (int flower = 0; flower < 8 * Math.sqrt(plant.fullness); flower++) {
            Leaf stem = plant.low(
                    STEM.widened(2.3).curled(0.5),
                    plant.base(0.03, 0),
                    plant.between(0.05, 0.11),
                    plant.anyAzimuth(),
                    plant.between(0, 0.3));
            plant.low(SHRUB_LEAVES.get(1), stem.at(0.45), 0.025, plant.anyAzimuth(), 0.9);
            double tilt = plant.between(0.1, 0.7);
            double size = plant.between(0.007, 0.011);
            Plant.Part part = petals == 5 && plant.fullness == 1 ? plant::broad : plant::small;
            for (int i = 0; i < petals; i++) {
                double around = TURN * i / petals;
                part.grow(petal, stem.at(1), size, stem.azimuth() + around, 1.2 + tilt * Math.cos(around));
            }
            for (int i = 0; i < 3; i++) {
                plant.low(LeafForm.leaf(1.3, 1.4, 0xD8A010, 0xC88810), stem.at(1.015), 0.0045, TURN * i / 3, 0.3);
            }
        }
    }

    /** A tuft, with now and then a dead blade or a weed's rosette. */
    static void grass(Plant plant, double height, double width) {
        for (int i = 0; i < 5; i++) {
            LeafForm form = plant.random.nextInt(8) == 0
                    ? LeafForm.blade(0.05 * width, 1.5, 0x484424, 0x887C48)
                    : LeafForm.blade(0.045 * width, 1.1, 0x283C16, 0x506A26);
            plant.low(
                    form,
                    plant.base(0.006 * width, -0.002),
                    height * plant.between(0.55, 1.35),
                    plant.anyAzimuth(),
                    plant.between(0.05, 0.65));
        }
        if (plant.random.nextInt(40) == 0) {
            for (int i = 0; i < 7; i++) {
                plant.small(HOSTAS.get(2), plant.base(0, 0.01), 0.8 * height, i * GOLDEN_ANGLE, plant.between(0.5, 1));
            }
        }
    }
}
