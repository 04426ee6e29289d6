package dev.ripplewing.garden;

import static dev.ripplewing.garden.Plant.GOLDEN_ANGLE;
import static dev.ripplewing.garden.Plant.TURN;

import java.util.List;

/** The soft plants on the bank. */
final class BorderPlants {
    private static final LeafForm STEM = LeafForm.stem(0.014, 0.3, 0x34441E, 0x485828);
    private static final List<LeafForm> HOSTAS = List.of(
            LeafForm.leaf(0.72, 0.9, 0x2E4426, 0x3A5430),
            LeafForm.leaf(0.6, 0.9, 0x3C5220, 0x566E28),
            LeafForm.leaf(0.45, 1.1, 0x2E441C, 0x3E5A22));
    private static final LeafForm STEM_LEAF = LeafForm.leaf(0.36, 0.5, 0x3A5020, 0x506828);
    private static final List<LeafForm> PETALS = List.of(
            LeafForm.petal(0.3, 0.25, 0xC0C0A8, 0xD0D0CC),
            LeafForm.petal(0.9, -0.9, 0x987010, 0xBC9C1C),
            LeafForm.petal(0.26, 0.4, 0x9888B0, 0x8878B4));
    private static final List<LeafForm> BLOSSOM =
            List.of(LeafForm.petal(0.7, 0.6, 0x743860, 0xA06890), LeafForm.petal(0.7, 0.6, 0x484074, 0x746CA4));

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
        LeafForm green = LeafForm.leaf(0.24 / Math.sqrt(plant.fullness), 0.45, 0x34481C, 0x4C6424);
        int pairs = (int) (20 * Math.sqrt(plant.fullness));
        for (int frond = (int) (plant.between(9, 14) * Math.pow(plant.fullness, 0.3)); frond > 0; frond--) {
            double span = height * plant.between(0.7, 1.35);
            boolean dying = plant.random.nextInt(7) == 0;
            LeafForm pinna =
                    (dying ? green.colored(0x3C381C, 0x4C4020).curled(1.4) : green).darkened(plant.between(0.8, 1));
            Leaf rachis = plant.small(
                    STEM.widened(0.5).curled(dying ? 1.6 : 1.25),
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
                        length * plant.between(0.85, 1.1),
                        rachis.azimuth() + (i % 2 == 0 ? 1 : -1) * (1.4 - 0.4 * along) + plant.between(-0.12, 0.12),
                        1.25 + 0.3 * along + plant.between(-0.15, 0.15));
            }
        }
    }

    /** Leafy stems that end in spikes of florets. */
    static void spikes(Plant plant, double height) {
        LeafForm floret = plant.oneOf(BLOSSOM);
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
                        STEM_LEAF.widened(0.6 * coarse),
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

    /** Each head faces the way that its stem leans. */
    static void wildFlowers(Plant plant) {
        LeafForm petal = plant.oneOf(PETALS);
        int petals = petal.width() < 0.6 ? (int) (17 * Math.pow(plant.fullness, 0.3)) : 5;
        for (int flower = 0; flower < 8 * Math.sqrt(plant.fullness); flower++) {
            Leaf stem = plant.small(
                    STEM.widened(1.9 / Math.pow(plant.fullness, 0.25))
                            .colored(0x48602C, 0x68803C)
                            .curled(plant.between(0.4, 1.1)),
                    plant.base(0.025, 0),
                    plant.between(0.045, 0.1),
                    plant.anyAzimuth(),
                    plant.between(-0.3, 0.1));
            for (int i = 0; i < 5 * plant.fullness; i++) {
                plant.small(
                        STEM_LEAF,
                        stem.at(plant.between(0.1, 0.6)),
                        plant.between(0.012, 0.024),
                        plant.anyAzimuth(),
                        1);
            }
            double tilt = plant.between(0.1, 0.7);
            double size = plant.between(0.006, 0.0095);
            for (int i = 0; i < petals; i++) {
                double around = TURN * i / petals;
                double lean = 1.2 + tilt * Math.cos(around) + plant.between(-0.2, 0.2);
                plant.small(petal, stem.at(1), size * plant.between(0.85, 1.1), stem.azimuth() + around, lean);
            }
            for (int i = 0; i < 3; i++) {
                plant.small(LeafForm.petal(1.1, 1.6, 0x887818, 0xB89018), stem.at(1.01), 0.003, TURN * i / 3, 0.3);
            }
        }
    }

    /** A tuft, with now and then a dead blade or a weed's rosette. */
    static void grass(Plant plant, double height, double width) {
        for (int i = 0; i < 5; i++) {
            LeafForm form = plant.random.nextInt(8) == 0
                    ? LeafForm.blade(0.04 * width, 1.6, 0x484428, 0x7C7448)
                    : LeafForm.blade(0.045 * width, 1, 0x34481C, 0x546C2C);
            plant.low(
                    form,
                    plant.base(0.006 * width, -0.002),
                    height * plant.between(0.55, 1.35),
                    plant.anyAzimuth(),
                    plant.between(0.05, 0.65));
        }
        if (plant.random.nextInt(90) == 0) {
            for (int i = 0; i < 7; i++) {
                plant.small(HOSTAS.get(2), plant.base(0, 0.01), 0.6 * height, i * GOLDEN_ANGLE, plant.between(0.5, 1));
            }
        }
    }
}
