package dev.ripplewing.garden;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.view.Textures;
import dev.ripplewing.view.ViewBlock;
import java.util.List;
import java.util.Map;

/** What stands or floats in the garden. */
final class Props {
    final Afloat afloat;

    private final Image detailNoise;
    private final Stones stones;
    private final BroadLeaves broadLeaves;
    private final LeafPatches smallLeaves;
    private final LeafPatches lawn;
    private final FarLawn farLawn;
    private final GridMesh lanterns;

    Props(Owner owner, Commands cmd, Garden garden, int seed, GardenDetail detail) {
        Plant.Leaves plants = new Planting(garden, seed).grow(detail);
        if (detail.plain()) {
            plants.small().addAll(plants.broad());
            plants.broad().clear();
        }
        detailNoise = Textures.paint(owner, cmd, "garden/detail_noise.comp", 512, 512);
        afloat = new Afloat(owner, cmd, garden, detail);
        stones = new Stones(owner, cmd, garden, seed, detail);
        farLawn = new FarLawn(owner, cmd, garden, detail);
        lanterns = new GridMesh(owner, cmd, "lantern", 20, 16);
        broadLeaves = new BroadLeaves(owner, cmd, plants.broad(), detail.leafSegments());
        double patch = detail.plain() ? 0.5 : 0.3;
        smallLeaves = new LeafPatches(owner, cmd, plants.small(), garden.unit(), patch, detail.plain() ? 2 : 3);
        lawn = new LeafPatches(owner, cmd, plants.low(), garden.unit(), patch, 2);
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
    void drawRooted(Commands cmd, PipelineKey key, SharedBindings shared, Afloat.Poses poses) {
        stones.draw(cmd, key, shared, detailNoise());
        broadLeaves.draw(cmd, key, shared, detailNoise());
        smallLeaves.draw(cmd, key, shared);
        int lamps = (int) shared.camera().lampLight().w();
        if (lamps > 0 && key.viewpoint() == Viewpoint.CAMERA) {
            lanterns.draw(cmd, key, lamps, shared.and());
        }
        if (key.viewpoint() != Viewpoint.REFLECTION) {
            afloat.drawPads(cmd, key, shared, poses);
            lawn.draw(cmd, key, shared);
        }
        if (key.viewpoint() == Viewpoint.CAMERA) {
            farLawn.draw(cmd, key, shared);
        }
    }

    /** Inside a rendering. */
    void drawBoat(Commands cmd, PipelineKey key, SharedBindings shared, Afloat.Poses poses) {
        afloat.drawBoat(cmd, key, shared, poses, detailNoise());
    }
}
