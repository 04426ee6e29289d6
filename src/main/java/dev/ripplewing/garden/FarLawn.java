package dev.ripplewing.garden;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3fc;

/** The grass away from the pond: one tile, repeated round the camera with fewer and wider blades the further off it is. */
final class FarLawn {
    private static final int BLADES_PER_INSTANCE = 16;

    // In garden units.
    private static final double SIDE = 0.5;
    private static final double FULL_WITHIN = 1.3;

    private record Draw(LawnTile tile, int instances) {}

    private final Garden garden;
    private final GridMesh mesh;
    private final Buffer blades;
    private final int instances;
    private final int tilesEachWay;
    private final Matrix4f plannedFor = new Matrix4f();
    private final List<Draw> draws = new ArrayList<>();

    FarLawn(Owner owner, Commands cmd, Garden garden, GardenDetail detail) {
        this.garden = garden;
        tilesEachWay = detail.plain() ? 9 : 15;
        var leaves = new Plant.Leaves();
        var random = new SplittableRandom(1);
        double half = 0.5 * SIDE * garden.unit();
        instances = detail.grassBlades() / (detail.plain() ? 10 : 5) / BLADES_PER_INSTANCE;
        while (leaves.low().size() < instances * BLADES_PER_INSTANCE) {
            Vec2 tuft = new Vec2(random.nextDouble(-half, half), random.nextDouble(-half, half));
            BorderPlants.grass(
                    new Plant(leaves, tuft, garden.unit(), 1, random),
                    random.nextDouble(0.035, 0.065),
                    Math.sqrt(400.0 / instances));
        }
        // So that the first few are spread over the whole tile.
        Collections.shuffle(leaves.low(), new Random(1));
        blades = Props.upload(owner, cmd, leaves.low(), Leaf.BYTES);
        mesh = new GridMesh(owner, cmd, "blade", 1, 2, BLADES_PER_INSTANCE).pointed(owner, cmd);
    }

    /** Inside a rendering. */
    void draw(Commands cmd, PipelineKey key, SharedBindings shared) {
        if (!plannedFor.equals(shared.camera().clipFromWorld())) {
            plannedFor.set(shared.camera().clipFromWorld());
            plan(shared.camera().eye());
        }
        GraphicsPipeline pipeline = mesh.bind(cmd, key, shared.and(blades));
        for (Draw draw : draws) {
            pipeline.push(cmd, draw.tile());
            mesh.drawRange(cmd, 0, draw.instances());
        }
    }

    private void plan(Vector3fc eye) {
        draws.clear();
        var frustum = new FrustumIntersection(plannedFor, false);
        double unit = garden.unit();
        double side = SIDE * unit;
        for (int row = -tilesEachWay; row <= tilesEachWay; row++) {
            for (int column = -tilesEachWay; column <= tilesEachWay; column++) {
                float x = (float) ((Math.round(eye.x() / side) + column) * side);
                float z = (float) ((Math.round(eye.z() / side) + row) * side);
                double away = eye.distance(x, 0, z) / unit;
                double inland = -garden.toShore(x, z) / unit;
                double full = Math.min(1, Math.pow(FULL_WITHIN / away, 2));
                double share = full * Math.min(1, (inland - 0.3) / 0.35) * Math.min(1, SIDE * tilesEachWay - away);
                float reach = (float) (0.56 * side);
                if (inland > 0.4
                        && !Planting.inBorder(new Vec2(x, z + 0.5 * side))
                        && share * instances >= 1
                        && frustum.testAab(x - reach, 0, z - reach, x + reach, 0.4f * reach, z + reach)) {
                    draws.add(new Draw(
                            new LawnTile(new Vec2(x, z), (float) Math.pow(full, -0.4)), (int) (share * instances)));
                }
            }
        }
    }
}
