package dev.ripplewing.garden;

import static dev.ripplewing.garden.Plant.GOLDEN_ANGLE;
import static dev.ripplewing.garden.Plant.TURN;

import java.util.List;
import org.joml.Vector3f;

/** What grows in the water and on its margin. */
final class PondPlants {
    private static final LeafForm SWORD = LeafForm.blade(0.05, 0.4, 0x3E5226, 0x4A6628);
    private static final LeafForm STRAW = LeafForm.blade(0.035, 1.9, 0x4A4426, 0x86703E);
    private static final List<LeafForm> SEDGES = List.of(
            LeafForm.blade(0.016, 1.9, 0x33441C, 0x667230),
            LeafForm.blade(0.011, 0.35, 0x283C1C, 0x3C5028),
            LeafForm.blade(0.02, 1.3, 0x403420, 0x6C542C),
            LeafForm.blade(0.04, 1.6, 0x2C401C, 0x405824));
    private static final LeafForm STALK = LeafForm.stem(0.014, 0.12, 0x34481E, 0x4A5C28);
    private static final List<LeafForm> LILIES = List.of(
            LeafForm.floating(0.5, -1, 0xC8BC78, 0xD4D0C4),
            LeafForm.floating(0.48, -1, 0xB04868, 0xD0A0B0),
            LeafForm.floating(0.5, -1, 0xC8A888, 0xC47C98));

    private PondPlants() {}

    /** A cup of petals that sits in the water on its sepals, from a bud to wide open. */
    static void waterLily(Plant plant) {
        LeafForm petal = plant.oneOf(LILIES).rounded(0.55).widened(0.85);
        double open = plant.between(0.3, 1.1);
        double size = plant.between(0.85, 1.1);
        Vector3f heart = plant.base(0, -0.001);
        for (int i = 0; i < 4; i++) {
            plant.broad(LeafForm.floating(0.42, -0.3, 0x383C1C, 0x5C5830), heart, 0.046 * size, i * TURN / 4, 1.66);
        }
        for (int i = 0; i < 26; i++) {
            double outer = 1 - i / 26.0;
            plant.broad(
                    petal,
                    plant.base(0.0015, 0.003),
                    size * (0.034 + 0.018 * outer) * plant.between(0.85, 1.1),
                    i * GOLDEN_ANGLE + plant.between(-0.2, 0.2),
                    Math.min(
                            1.62, open * 0.95 + 0.15 + (0.4 + 0.7 * open) * outer * outer + plant.between(-0.16, 0.1)));
        }
        for (int i = 0; i < 50 * plant.fullness; i++) {
            plant.small(
                    LeafForm.floating(0.13, -0.9, 0xB87418, 0xD8AC30),
                    plant.base(0.002, 0.009),
                    size * plant.between(0.014, 0.021),
                    i * GOLDEN_ANGLE,
                    plant.between(0.3, 1.1));
        }
    }

    /** A patch that the breeze has gathered, with a dead leaf caught in it. */
    static void duckweed(Plant plant) {
        LeafForm frond = LeafForm.floating(0.75, 0, 0x3C501C, 0x546428).rounded(1);
        for (int i = 0; i < 22 * plant.fullness; i++) {
            Vector3f root = plant.base(plant.between(0.004, 0.03), 0.002);
            double azimuth = plant.anyAzimuth();
            plant.small(frond, root, plant.between(0.003, 0.005), azimuth, 1.55);
            plant.small(frond, root, plant.between(0.002, 0.004), azimuth + 2.6, 1.55);
        }
        if (plant.random.nextInt(3) == 0) {
            fallenLeaf(plant);
        }
    }

    static void fallenLeaf(Plant plant) {
        LeafForm form = plant.oneOf(List.of(
                LeafForm.floating(0.58, -0.35, 0x44381C, 0x605020).rounded(0.4),
                LeafForm.floating(0.22, -0.3, 0x34281A, 0x48341C)));
        plant.broad(form, plant.base(0, 0.001), plant.between(0.022, 0.04), plant.anyAzimuth(), 1.62);
    }

    /** Fans of sword leaves, some of them dead, and a few flowers with three falls and three standards. */
    static void iris(Plant plant, double height) {
        for (int fan = plant.random.nextInt(3, 7); fan > 0; fan--) {
            Vector3f root = plant.base(0.022, -0.004);
            double azimuth = plant.anyAzimuth();
            for (int i = -3; i <= 3; i++) {
                LeafForm form =
                        plant.random.nextInt(9) == 0 ? STRAW : plant.random.nextInt(6) == 0 ? SWORD.curled(1.7) : SWORD;
                double span = height * plant.between(0.65, 1) * (1 - 0.1 * Math.abs(i));
                plant.broad(
                        form,
                        root,
                        span,
                        azimuth + (i < 0 ? Math.PI : 0) + plant.between(-0.4, 0.4),
                        0.09 * Math.abs(i));
            }
        }
        LeafForm fall = plant.oneOf(
                List.of(LeafForm.petal(0.5, 2.7, 0xB8A038, 0x503C90), LeafForm.petal(0.5, 2.7, 0x846018, 0xC8B034)));
        for (int flower = plant.random.nextInt(1, 5); flower > 0; flower--) {
            Vector3f top = plant.small(
                            STALK, plant.base(0.02, 0), height * plant.between(0.55, 0.85), plant.anyAzimuth(), 0.2)
                    .at(1);
            for (int i = 0; i < 3; i++) {
                plant.broad(fall, top, 0.042, flower + i * TURN / 3, 0.7);
                LeafForm standard = fall.colored(fall.tipColor(), fall.tipColor())
                        .curled(-0.7)
                        .widened(0.7);
                plant.broad(standard, top, 0.034, flower + (i + 0.5) * TURN / 3, 0.55);
            }
        }
    }

    static void reedmace(Plant plant, double height) {
        for (int i = 0; i < 22; i++) {
            LeafForm form =
                    i % 8 == 0 ? STRAW.widened(0.5) : SWORD.widened(0.42).curled(i % 3 == 0 ? 1.1 : 0.3);
            plant.broad(
                    form,
                    plant.base(0.02, -0.004),
                    height * plant.between(0.55, 1),
                    plant.anyAzimuth(),
                    plant.between(0, 0.25));
        }
        for (int i = 0; i < 4; i++) {
            Leaf stalk = plant.small(
                    STALK.widened(0.55),
                    plant.base(0.015, 0),
                    height * plant.between(0.7, 0.95),
                    plant.anyAzimuth(),
                    0.07);
            plant.small(LeafForm.stem(0.22, 0, 0x3C2616, 0x482C18), stalk.at(0.78), 0.05, stalk.azimuth(), 0.18);
        }
    }

    /** A tussock that leans one way. Each {@code kind} is another species: a sedge, a rush, a bronze sedge, a woodrush. */
    static void sedge(Plant plant, double height, int kind) {
        LeafForm blade = SEDGES.get(kind % SEDGES.size());
        double leaning = plant.anyAzimuth();
        for (int i = (int) (plant.between(45, 90) * plant.fullness); i > 0; i--) {
            LeafForm form = i % 7 == 0 ? blade.colored(0x484426, 0x80703E).curled(2.2) : blade;
            double azimuth = plant.anyAzimuth();
            plant.broad(
                    form.widened(1 / Math.sqrt(plant.fullness)),
                    plant.base(0.012, 0),
                    height * plant.between(0.45, 1.15),
                    azimuth,
                    plant.between(0.05, 0.5) + 0.22 * Math.cos(azimuth - leaning));
        }
    }

    /** Runners with pairs of round leaves, which spill between the stones. */
    static void creeper(Plant plant) {
        LeafForm leaf = LeafForm.petal(0.9, 0.3, 0x2C401A, 0x405420);
        for (int i = 0; i < 130 * plant.fullness; i++) {
            plant.small(
                    leaf,
                    plant.base(0.03, plant.between(0.003, 0.018)),
                    plant.between(0.006, 0.011) / Math.sqrt(plant.fullness),
                    plant.anyAzimuth(),
                    plant.between(0.9, 1.6));
        }
    }
}
