package dev.ripplewing.garden;

import java.util.Map;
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
import dev.ripplewing.view.ViewBlock;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands or floats in the garden. Each kind is one instanced draw. */
final class Props {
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


    /** The bindings of garden/floating.glsl. */
    record Poses(Buffer poses, Binding indices) {}

    private static final int BOAT_TRIANGLES = 16;

    private final Image detailNoise;
    private final Image padAtlas;
    private final Stones stones;
    private final GridMesh padMesh;
    private final Buffer pads;
    private final int padCount;
    private final BroadLeaves broadLeaves;
    private final LeafPatches smallLeaves;
    private final LeafPatches lawn;
    private final FarLawn farLawn;
    private final GridMesh lanterns;
    private final GridMesh boat;

    Props(Owner owner, Commands cmd, Garden garden, int seed, GardenDetail detail) {
        Plant.Leaves plants = new Planting(garden, seed).grow(detail);
        int round = detail.stoneSegments();
        if (detail.plain()) {
            plants.small().addAll(plants.broad());
            plants.broad().clear();
        }
        detailNoise = Textures.paint(owner, cmd, "garden/detail_noise.comp", 512, 512);
        padAtlas =
                Textures.paint(owner, cmd, "garden/pad_atlas.comp", 2 * detail.textureSide(), 2 * detail.textureSide());
        stones = new Stones(owner, cmd, garden, seed, detail);
        farLawn = new FarLawn(owner, cmd, garden, detail);
        lanterns = new GridMesh(owner, cmd, "lantern", 20, 16);
        padMesh = new GridMesh(owner, cmd, "pad", 5 * round / 4, Math.max(2, round / 8));
        pads = upload(owner, cmd, garden.pads().stream().map(Pad::of).toList(), 16);
        padCount = garden.pads().size();
        broadLeaves = new BroadLeaves(owner, cmd, plants.broad(), detail.leafSegments());
        double patch = detail.plain() ? 0.5 : 0.3;
        smallLeaves = new LeafPatches(owner, cmd, plants.small(), garden.unit(), patch, detail.plain() ? 2 : 3);
        lawn = new LeafPatches(owner, cmd, plants.low(), garden.unit(), patch, 2);
        boat = new GridMesh(owner, cmd, "boat", round / 6, round / 6, BOAT_TRIANGLES);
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
        return stones.boulders();
    }

    /** Call it outside any rendering. With null, the boat and the pads stay where the garden has them. */
    Poses poses(Commands cmd, @Nullable FloatingProps floating) {
        FloatingProps props = floating == null ? FloatingProps.none(pads, padCount) : floating;
        cmd.barrier(props.poses().as(Use.DRAW_READ));
        return new Poses(props.poses(), props.indices(cmd));
    }

    /** Outside any rendering, before the camera's view and its reflection are drawn. */
    void lightLeaves(Commands cmd, PipelineKey key, SharedBindings shared) {
        ViewBlock mirrored = shared.camera().mirrored(shared.surface());
        shared.prepare(cmd, Use.COMPUTE_READ);
        smallLeaves.light(cmd, key, shared, Map.of(Viewpoint.CAMERA, shared.camera(), Viewpoint.REFLECTION, mirrored));
        lawn.light(cmd, key, shared, Map.of(Viewpoint.CAMERA, shared.camera()));
    }

    Binding detailNoise() {
        return detailNoise.sampled(Filter.TILED);
    }

    /** Inside a rendering. The reflection leaves out what is too low to show in it. */
    void drawRooted(Commands cmd, PipelineKey key, SharedBindings shared, Poses afloat) {
        stones.draw(cmd, key, shared, detailNoise());
        broadLeaves.draw(cmd, key, shared, detailNoise());
        smallLeaves.draw(cmd, key, shared);
        int lamps = (int) shared.camera().lampLight().w();
        if (lamps > 0 && key.viewpoint() == Viewpoint.CAMERA) {
            lanterns.draw(cmd, key, lamps, shared.and());
        }
        if (key.viewpoint() != Viewpoint.REFLECTION) {
            padMesh.draw(cmd, key, padCount, shared.and(afloat.poses(), afloat.indices(), pads, padAtlas.sampled(Filter.GRAZING)));
            lawn.draw(cmd, key, shared);
        }
        if (key.viewpoint() == Viewpoint.CAMERA) {
            farLawn.draw(cmd, key, shared);
        }
    }

    /** Inside a rendering. */
    void drawBoat(Commands cmd, PipelineKey key, SharedBindings shared, Poses afloat) {
        boat.draw(cmd, key, 1, shared.and(afloat.poses(), afloat.indices()));
    }
}
