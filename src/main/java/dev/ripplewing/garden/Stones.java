package dev.ripplewing.garden;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.view.Std140;
import dev.ripplewing.view.Textures;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.joml.FrustumIntersection;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** The boulders and the shingle between them, each with a mesh that suits its size in the frame. */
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

    /** Instances that lie together, within a ball. {@code stoneRadius} is that of a typical one. */
    private record Group(int first, int instances, Vector3fc centre, float radius, float stoneRadius) {
        static Group of(int first, int instances, List<Stone> stones) {
            Vector3f centre = new Vector3f();
            stones.forEach(it -> centre.add(it.centre().x(), 0, it.centre().z()));
            centre.div(stones.size());
            double radius = stones.stream()
                    .mapToDouble(it ->
                            centre.distance(it.centre().x(), 0, it.centre().z())
                                    + 2 * it.radii().x())
                    .max()
                    .orElseThrow();
            double typical =
                    stones.stream().mapToDouble(it -> it.radii().x()).average().orElseThrow();
            return new Group(first, instances, centre, (float) radius, (float) typical);
        }
    }

    /** {@code fine} is for stones whose radius is more than {@code fineAbove} times their distance. */
    private record Kind(Buffer stones, List<Group> groups, GridMesh fine, GridMesh coarse, double fineAbove) {}

    private static final int BYTES = 32;
    private static final int PEBBLES_PER_INSTANCE = 4;
    private static final int PEBBLES_PER_GROUP = 40;

    private final Kind boulders;
    private final Kind pebbles;
    private final Image rock;
    private final FrustumIntersection frustum = new FrustumIntersection();

    Stones(Owner owner, Commands cmd, Garden garden, int seed, GardenDetail detail) {
        List<Stone> large = garden.stones().stream().map(Stone::of).toList();
        int round = detail.stoneSegments();
        boulders = new Kind(
                Props.upload(owner, cmd, large, BYTES),
                groups(large, 1, 1),
                mesh(owner, cmd, round, round * 2 / 5, 1),
                mesh(owner, cmd, round / 2 + 2, round / 5 + 1, 1),
                0.045);
        List<Stone> shingle = shingle(garden, new SplittableRandom(seed), detail.pebbles());
        shingle.sort(Comparator.comparingDouble(
                it -> Math.atan2(it.centre().z(), it.centre().x())));
        pebbles = new Kind(
                Props.upload(owner, cmd, shingle, BYTES),
                groups(shingle, PEBBLES_PER_GROUP, PEBBLES_PER_INSTANCE),
                mesh(owner, cmd, 10, 4, PEBBLES_PER_INSTANCE),
                mesh(owner, cmd, 7, 2, PEBBLES_PER_INSTANCE),
                0.0095);
        rock = Textures.paint(owner, cmd, "garden/rock.comp", detail.textureSide(), detail.textureSide());
    }

    Buffer boulders() {
        return boulders.stones();
    }

    /** Inside a rendering. */
    void draw(Commands cmd, PipelineKey key, SharedBindings shared, Binding detailNoise) {
        frustum.set(shared.camera().clipFromWorld());
        draw(cmd, key, shared, detailNoise, boulders);
        if (key.viewpoint() != Viewpoint.REFLECTION) {
            draw(cmd, key, shared, detailNoise, pebbles);
        }
    }

    private void draw(Commands cmd, PipelineKey key, SharedBindings shared, Binding detailNoise, Kind kind) {
        if (kind.groups().isEmpty()) {
            return;
        }
        Binding[] bindings = shared.and(kind.stones(), detailNoise, rock.sampled(Filter.TILED));
        Vector3fc eye = shared.camera().eye();
        Predicate<Group> large =
                group -> group.stoneRadius() > kind.fineAbove() * group.centre().distance(eye);
        switch (key.viewpoint()) {
            case SUN -> drawGroups(cmd, key, kind.fine(), bindings, kind.groups(), group -> true);
            case REFLECTION -> drawGroups(cmd, key, kind.coarse(), bindings, kind.groups(), group -> true);
            case CAMERA -> {
                drawGroups(cmd, key, kind.fine(), bindings, kind.groups(), large);
                drawGroups(cmd, key, kind.coarse(), bindings, kind.groups(), large.negate());
            }
        }
    }

    private void drawGroups(
            Commands cmd,
            PipelineKey key,
            GridMesh mesh,
            Binding[] bindings,
            List<Group> groups,
            Predicate<Group> chosen) {
        mesh.bind(cmd, key, bindings);
        for (Group group : groups) {
            if (chosen.test(group) && frustum.testSphere(group.centre(), group.radius())) {
                mesh.drawRange(cmd, group.first(), group.instances());
            }
        }
    }

    private static List<Group> groups(List<Stone> stones, int perGroup, int perInstance) {
        List<Group> groups = new ArrayList<>();
        for (int first = 0; first + perInstance <= stones.size(); first += perGroup) {
            List<Stone> some = stones.subList(first, Math.min(first + perGroup, stones.size()));
            groups.add(Group.of(first / perInstance, some.size() / perInstance, some));
        }
        return groups;
    }

    private static GridMesh mesh(Owner owner, Commands cmd, int columns, int rows, int copies) {
        return new GridMesh(owner, cmd, "stone", "stone", Mode.CLOSED, columns, rows, copies);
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
