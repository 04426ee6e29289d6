package dev.ripplewing.garden;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.view.Std140;
import dev.ripplewing.view.Textures;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** The boulders and the shingle between them, each size with a mesh that suits it. */
final class Stones {
    /** The struct of garden/stone.glsl. */
    record Stone(Vector4fc centre, Vector4fc radii) implements Block {
        static Stone of(Garden.Disc disc) {
            double narrow = 0.68 + 0.25 * (disc.seed() * 31 % 1);
            return new Stone(
                    new Vector4f().set(disc.x(), 0, disc.z(), 100 * disc.seed() % Math.PI),
                    new Vector4f().set(disc.radius(), disc.stoneHeight(), disc.radius() * narrow, disc.seed()));
        }

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(Std140.put(out, centre), radii);
        }
    }

    private static final int BYTES = 32;
    private static final int PEBBLES_PER_INSTANCE = 4;

    /** Largest first. */
    final Buffer boulders;

    private final int largeCount;
    private final int smallCount;
    private final Buffer pebbles;
    private final int pebbleInstances;
    private final GridMesh large;
    private final GridMesh small;
    private final GridMesh pebble;
    private final Image rock;

    Stones(Owner owner, Commands cmd, Garden garden, int seed, GardenDetail detail) {
        List<Garden.Disc> discs = garden.stones();
        boulders = Props.upload(owner, cmd, discs.stream().map(Stone::of).toList(), BYTES);
        largeCount = (int)
                discs.stream().filter(it -> it.radius() > 0.045 * garden.unit()).count();
        smallCount = discs.size() - largeCount;
        List<Stone> shingle = shingle(garden, new SplittableRandom(seed), detail.pebbles());
        pebbles = Props.upload(owner, cmd, shingle, BYTES);
        pebbleInstances = shingle.size() / PEBBLES_PER_INSTANCE;
        int round = detail.stoneSegments();
        large = mesh(owner, cmd, round, round * 2 / 5, 1);
        small = mesh(owner, cmd, round / 2 + 2, round / 5 + 1, 1);
        pebble = mesh(owner, cmd, 9, 3, PEBBLES_PER_INSTANCE);
        rock = Textures.paint(owner, cmd, "garden/rock.comp", detail.textureSide(), detail.textureSide());
    }

    /** Inside a rendering. */
    void draw(Commands cmd, PipelineKey key, SharedBindings shared, Binding detailNoise) {
        Binding[] bindings = shared.and(boulders, detailNoise, rock.sampled(Filter.TILED));
        large.draw(cmd, key, largeCount, bindings);
        small.bind(cmd, key, bindings);
        small.drawRange(cmd, largeCount, smallCount);
        if (key.viewpoint() != Viewpoint.REFLECTION && pebbleInstances > 0) {
            pebble.draw(cmd, key, pebbleInstances, shared.and(pebbles, detailNoise, rock.sampled(Filter.TILED)));
        }
    }

    private static GridMesh mesh(Owner owner, Commands cmd, int columns, int rows, int copies) {
        return new GridMesh(owner, cmd, "stone", "stone", true, columns, rows, copies);
    }

    private static List<Stone> shingle(Garden garden, SplittableRandom random, int count) {
        double unit = garden.unit();
        List<Garden.Disc> boulders = garden.stones();
        List<Stone> shingle = new ArrayList<>();
        for (int attempt = 0; attempt < 100 * count && shingle.size() < count; attempt++) {
            double x = (random.nextDouble() - 0.5) * (garden.pond().x() + 0.2 * unit);
            double z = (random.nextDouble() - 0.5) * (garden.pond().y() + 0.2 * unit);
            double inland = -garden.toShore(x, z) / unit;
            if (inland > -0.01
                    && inland < random.nextDouble(0.03, 0.1)
                    && boulders.stream().allMatch(it -> it.gapTo(x, z) > -0.2 * it.radius())) {
                double radius = unit * (0.007 + 0.014 * Math.pow(random.nextDouble(), 2.5));
                shingle.add(Stone.of(new Garden.Disc(x, z, radius, random.nextDouble())));
            }
        }
        return shingle;
    }
}
