package dev.ripplewing.garden;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Generates the leaves of all the plants. Sizes here are in garden units, and colours are 0xRRGGBB. */
final class Planting {
    /** One ribbon of garden/leaf.glsl, which explains each member. */
    record Leaf(
            Vector3fc root,
            float span,
            float azimuth,
            float lean,
            float curl,
            float breadth,
            int rootColor,
            int tipColor,
            float waist,
            float sway)
            implements Block {
        static final int BYTES = 48;

        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(root.x()).putFloat(root.y()).putFloat(root.z()).putFloat(span);
            out.putFloat(azimuth).putFloat(lean).putFloat(curl).putFloat(breadth);
            out.putInt(rootColor).putInt(tipColor).putFloat(waist).putFloat(sway);
        }
    }

    /** A kind of leaf. {@code width} is a share of its length. */
    private record Form(double width, double curl, int rootColor, int tipColor, double waist, double sway) {}

    private static final Form GRASS = new Form(0.05, 1.0, 0x2A4A12, 0x7FA535, 1, 0.16);
    private static final Form DRY_GRASS = new Form(0.04, 1.3, 0x3C4C16, 0xB4B05A, 1, 0.16);
    private static final Form IRIS = new Form(0.06, 0.55, 0x35601F, 0x74A83C, 0.9, 0.07);
    private static final Form HOSTA = new Form(0.5, 1.1, 0x24481C, 0x5A9440, 0.03, 0.03);
    private static final Form LIME_HOSTA = new Form(0.42, 1.1, 0x34561A, 0x92B044, 0.03, 0.03);
    private static final Form LILY = new Form(0.36, -0.45, 0xFFF2E0, 0xF590BE, 0, 0);
    private static final Form STAMEN = new Form(0.22, -0.5, 0xF09018, 0xFFDC30, 0.6, 0);
    private static final List<Form> PETALS = List.of(
            new Form(0.55, 0.2, 0xF0F0D0, 0xF4F4F4, 0, 0),
            new Form(0.8, -0.3, 0xE8B010, 0xF8DC28, 0, 0),
            new Form(0.7, 0.1, 0xD8D0F0, 0x8C78E8, 0, 0));
    private static final Form STEM = new Form(0.03, 0, 0x2A4A12, 0x5C8428, 1, 0);
    private static final double GOLDEN_ANGLE = 2.39996;

    final List<Leaf> foliage = new ArrayList<>();

    /** Grass, stems and small petals. */
    final List<Leaf> blades = new ArrayList<>();

    final List<PlantBounds> tallPlants = new ArrayList<>();

    private final Garden garden;
    private final List<Garden.Disc> stones;
    private final SplittableRandom random;

    Planting(Garden garden, int seed, int grassBlades) {
        this.garden = garden;
        stones = garden.stones();
        random = new SplittableRandom(seed).split().split();
        garden.pads().stream()
                .filter(garden::flowers)
                .forEach(pad -> waterLily(new Vec2(pad.x() + 0.35 * pad.radius(), pad.z() + 0.3 * pad.radius())));
        plant(5, -0.03, 0.05, true, this::irises);
        plant(16, 0.13, 0.5, true, this::hosta);
        plant(26, 0.08, 0.4, false, this::wildFlowers);
        lawn(grassBlades);
    }

    private interface Plant {
        void growAt(Vec2 place);
    }

    /** Between two distances inland, and apart. Tall plants stay behind the pond, where they hide none of it. */
    private void plant(int count, double nearest, double farthest, boolean tall, Plant plant) {
        List<Vec2> taken = new ArrayList<>();
        for (int attempt = 0; attempt < 400 * count && taken.size() < count; attempt++) {
            Vec2 at = around(farthest);
            double inland = -garden.toShore(at.x(), at.y()) / garden.unit();
            boolean apart = taken.stream()
                    .allMatch(
                            it -> Math.hypot(it.x() - at.x(), it.y() - at.y()) > (tall ? 0.27 : 0.12) * garden.unit());
            if (inland > nearest
                    && inland < farthest
                    && apart
                    && free(at)
                    && (!tall || at.y() < 0.02 * garden.pond().y())) {
                taken.add(at);
                plant.growAt(at);
            }
        }
    }

    private void waterLily(Vec2 at) {
        for (int i = 0; i < 30; i++) {
            double open = 1 - i / 30.0;
            foliage.add(leaf(LILY, at, 0.008, 0.036 + 0.02 * open, i * GOLDEN_ANGLE, 0.6 + 0.98 * open));
        }
        for (int i = 0; i < 28; i++) {
            blades.add(leaf(STAMEN, at, 0.014, 0.019, i * GOLDEN_ANGLE, 0.15 + 0.025 * i));
        }
    }

    private void irises(Vec2 at) {
        tallPlants.add(new PlantBounds(at.x(), at.y(), 0.11 * garden.unit(), 0.32 * garden.unit()));
        for (int i = 0; i < 34; i++) {
            foliage.add(leaf(
                    IRIS,
                    near(at, 0.022),
                    -0.004,
                    random.nextDouble(0.13, 0.32),
                    i * GOLDEN_ANGLE,
                    random.nextDouble(0.03, 0.42)));
        }
    }

    private void hosta(Vec2 at) {
        Form form = random.nextInt(3) == 0 ? LIME_HOSTA : HOSTA;
        double size = random.nextDouble(0.11, 0.16);
        tallPlants.add(new PlantBounds(at.x(), at.y(), 1.1 * size * garden.unit(), (0.09 + size) * garden.unit()));
        for (int i = 0; i < 34; i++) {
            double outer = i / 34.0;
            double azimuth = i * GOLDEN_ANGLE + random.nextDouble(0.3);
            double reach = 0.5 * size * outer * garden.unit();
            Vec2 root = new Vec2(at.x() + reach * Math.cos(azimuth), at.y() + reach * Math.sin(azimuth));
            foliage.add(
                    leaf(form, root, 0.07 - 0.03 * outer, size * (0.7 + 0.3 * outer), azimuth, 0.25 + 0.75 * outer));
        }
    }

    private void wildFlowers(Vec2 at) {
        Form petal = PETALS.get(random.nextInt(PETALS.size()));
        int petals = petal.width() < 0.6 ? 11 : 5;
        for (int flower = 0; flower < 7; flower++) {
            Vec2 root = near(at, 0.035);
            double height = random.nextDouble(0.055, 0.095);
            if (!free(root) || garden.toShore(root.x(), root.y()) > 0) {
                continue;
            }
            blades.add(leaf(STEM, root, 0, height, 0, 0));
            for (int i = 0; i < petals; i++) {
                blades.add(leaf(petal, root, height, 0.0125, 2 * Math.PI * i / petals + flower, 1.3));
            }
            for (int i = 0; i < 4; i++) {
                blades.add(leaf(
                        new Form(1.2, 0.8, 0xF0B810, 0xF0A010, 0.5, 0),
                        root,
                        height + 0.003,
                        0.0036,
                        Math.PI * i / 2,
                        1.2));
            }
        }
    }

    /** In tufts, thinning and coarsening away from the water. Fewer blades are made wider, to cover as much. */
    private void lawn(int count) {
        double widen = Math.pow(40_000.0 / count, 0.55);
        int total = blades.size() + count;
        for (int attempt = 0; attempt < 20 * count && blades.size() < total; attempt++) {
            Vec2 tuft = around(1.6);
            double inland = -garden.toShore(tuft.x(), tuft.y()) / garden.unit();
            double coarse = 1 + 1.6 * Math.max(0, inland - 0.25);
            if (inland < 0.035 + 0.06 * random.nextDouble()
                    || inland > 1.6
                    || random.nextDouble() * coarse * coarse > 1
                    || !free(tuft)) {
                continue;
            }
            double lush = Math.sin(9 * tuft.x() / garden.unit()) * Math.sin(11 * tuft.y() / garden.unit() + 1);
            double height = (0.052 + 0.016 * lush) * random.nextDouble(0.7, 1.3) * Math.sqrt(coarse);
            for (int i = 0; i < 5; i++) {
                Form kind = random.nextDouble() < 0.1 - 0.08 * lush ? DRY_GRASS : GRASS;
                Form form = new Form(
                        1.5 * kind.width() * widen * Math.sqrt(coarse),
                        kind.curl(),
                        kind.rootColor(),
                        kind.tipColor(),
                        1,
                        kind.sway());
                blades.add(leaf(
                        form,
                        near(tuft, 0.006 * widen * coarse),
                        -0.002,
                        height * random.nextDouble(0.6, 1.3),
                        random.nextDouble(2 * Math.PI),
                        random.nextDouble(0.05, 0.55)));
            }
        }
    }

    private Leaf leaf(Form form, Vec2 at, double raised, double span, double azimuth, double lean) {
        double unit = garden.unit();
        double shade = form.sway() == 0 ? 1 : random.nextDouble(0.82, 1.12);
        return new Leaf(
                new Vector3f().set(at.x(), raised * unit, at.y()),
                (float) (span * unit),
                (float) azimuth,
                (float) lean,
                (float) (form.curl() * random.nextDouble(0.6, 1.4)),
                (float) (form.width() * span * unit),
                packed(form.rootColor(), shade),
                packed(form.tipColor(), shade),
                (float) form.waist(),
                (float) form.sway());
    }

    /** Red goes in the lowest byte, for {@code unpackUnorm4x8}. */
    private static int packed(int rgb, double shade) {
        int packed = 0;
        for (int channel = 0; channel < 3; channel++) {
            packed |= (int) Math.min(255, ((rgb >> (16 - 8 * channel)) & 0xFF) * shade) << (8 * channel);
        }
        return packed;
    }

    private Vec2 around(double margin) {
        Vec2 pond = garden.pond();
        double extra = 2 * margin * garden.unit();
        return new Vec2(
                (random.nextDouble() - 0.5) * (pond.x() + extra), (random.nextDouble() - 0.5) * (pond.y() + extra));
    }

    private Vec2 near(Vec2 at, double spread) {
        return new Vec2(
                at.x() + spread * garden.unit() * random.nextGaussian(),
                at.y() + spread * garden.unit() * random.nextGaussian());
    }

    private boolean free(Vec2 at) {
        return stones.stream().allMatch(stone -> stone.gapTo(at.x(), at.y()) > -0.05 * stone.radius());
    }
}
