package dev.ripplewing.garden;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import dev.ripplewing.view.Textures;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** What stands or floats in the garden. Each kind is one instanced draw. */
final class Props {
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

    /** The struct of garden/pad.vert. */
    record Pad(Vec2 centre, float radius, float seed) implements Block {
        static Pad of(Garden.Disc disc) {
            return new Pad(new Vec2(disc.x(), disc.z()), (float) disc.radius(), (float) disc.seed());
        }

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, centre).putFloat(radius).putFloat(seed);
        }
    }

    private record Batch(GridMesh mesh, Buffer instances, int count) {
        static Batch of(Owner owner, Commands cmd, GridMesh mesh, List<? extends Block> items, int bytesEach) {
            return new Batch(mesh, upload(owner, cmd, items, bytesEach), items.size());
        }
    }

    /** The bindings of garden/floating.glsl. */
    record Poses(Buffer poses, Binding indices) {}

    private static final int BOAT_VERTICES = 12;
    private static final int BOAT_QUARTERS = 4;

    private final Image detailNoise;
    private final Batch stones;
    private final Batch pads;
    private final Batch foliage;
    private final Lawn lawn;
    private final Variants<PipelineKey, GraphicsPipeline> boat;

    Props(Owner owner, Commands cmd, Garden garden, int seed, GardenDetail detail) {
        Device device = cmd.device();
        Planting plants = new Planting(garden, seed, detail.grassBlades());
        int round = detail.stoneSegments();
        detailNoise = Textures.paint(owner, cmd, "garden/detail_noise.comp", 512, 512);
        stones = Batch.of(
                owner,
                cmd,
                new GridMesh(owner, cmd, "stone", round, round * 2 / 5),
                garden.stones().stream().map(Stone::of).toList(),
                32);
        pads = Batch.of(
                owner,
                cmd,
                new GridMesh(owner, cmd, "pad", 2 * round, round / 4),
                garden.pads().stream().map(Pad::of).toList(),
                16);
        foliage = Batch.of(
                owner,
                cmd,
                new GridMesh(owner, cmd, "leaf", 2, detail.leafSegments()),
                plants.foliage,
                Planting.Leaf.BYTES);

        lawn = new Lawn(owner, cmd, plants.blades, garden.unit());
        boat = new Variants<>(key -> new GraphicsPipeline(
                owner,
                device,
                "garden/boat.vert",
                "garden/boat.frag",
                Mode.SOLID,
                key.formats(),
                key.viewpoint().code));
    }

    /** A buffer of structs, ready for draws to read. */
    static Buffer upload(Owner owner, Commands cmd, List<? extends Block> items, int bytesEach) {
        Buffer buffer =
                new Buffer(owner, cmd.device(), (long) Math.max(1, items.size()) * bytesEach, Buffer.Access.GPU_ONLY);
        Transfers.upload(cmd, buffer, bytes -> {
            bytes.put(0, new byte[bytesEach]); // a buffer cannot be empty
            items.forEach(item -> item.writeTo(bytes));
        });
        cmd.barrier(buffer.as(Use.DRAW_READ));
        return buffer;
    }

    Buffer stones() {
        return stones.instances();
    }

    /** Call it outside any rendering. With null, the boat and the pads stay where the garden has them. */
    Poses poses(Commands cmd, @Nullable FloatingProps floating) {
        FloatingProps props = floating == null ? FloatingProps.none(pads.instances(), pads.count()) : floating;
        cmd.barrier(props.poses().as(Use.DRAW_READ));
        return new Poses(props.poses(), props.indices(cmd));
    }

    Binding detailNoise() {
        return detailNoise.sampled(Filter.TILED);
    }

    /** Inside a rendering. The reflection leaves out what is too low to show in it. */
    void drawRooted(Commands cmd, PipelineKey key, SharedBindings shared, Poses afloat) {
        stones.mesh().draw(cmd, key, stones.count(), shared.and(stones.instances(), detailNoise()));
        foliage.mesh().draw(cmd, key, foliage.count(), shared.and(foliage.instances()));
        if (key.viewpoint() != Viewpoint.REFLECTION) {
            pads.mesh()
                    .draw(
                            cmd,
                            key,
                            pads.count(),
                            shared.and(afloat.poses(), afloat.indices(), pads.instances(), detailNoise()));
            lawn.draw(cmd, key, shared);
        }
    }

    /** Inside a rendering. */
    void drawBoat(Commands cmd, PipelineKey key, SharedBindings shared, Poses afloat) {
        boat.get(key).bind(cmd, shared.and(afloat.poses(), afloat.indices())).draw(cmd, BOAT_VERTICES, BOAT_QUARTERS);
    }
}
