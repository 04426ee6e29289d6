package dev.ripplewing.water;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Maps;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import org.joml.Vector4f;

/** The wind's waves that are too short for the surface map, as a small map that repeats. fine_waves.comp has its channels. */
final class FineWaves {
    /** Every wave's period divides this, so the clock can wrap. */
    private static final double LOOP_SECONDS = 64;

    /** In texels of the surface map: the longest wave here is about the shortest there. */
    private static final double TILE_TEXELS = 22;

    // As in open_water.glsl. A second copy, turned and stretched, hides the repeat.
    private static final Vec2 SECOND_AXIS = new Vec2(0.5923, 0.1736);

    record Breeze(Vec2 downwind, float tileMetres, float slope, float loopShare) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, downwind).putFloat(tileMetres).putFloat(slope).putFloat(loopShare);
        }
    }

    private final Image map;
    private final ComputePipeline pipeline;

    FineWaves(Owner owner, Device device, int side) {
        map = new Image(owner, device, Image.Spec.of(Format.RGBA16F, side, side).withLevels(7));
        pipeline = new ComputePipeline(owner, device, "water/fine_waves.comp");
    }

    static double tileMetres(WaterInputs inputs) {
        return TILE_TEXELS * inputs.camera().pondMetres().x() / inputs.surface().width();
    }

    /** Where in each of the two copies the water's middle lies. */
    static Vector4f offsets(WaterInputs inputs, OpenWater open) {
        Vec2 at = open.centre().times(1 / tileMetres(inputs));
        return new Vector4f()
                .set(
                        at.x() % 1,
                        at.y() % 1,
                        (SECOND_AXIS.x() * at.x() + SECOND_AXIS.y() * at.y()) % 1,
                        (SECOND_AXIS.x() * at.y() - SECOND_AXIS.y() * at.x()) % 1);
    }

    Image map() {
        return map;
    }

    void record(Commands cmd, WaterInputs inputs, OpenWater open) {
        // Cox and Munk found a mean square slope of 0.005 for each metre a second. This band holds about a third of it.
        float slope = (float) Math.sqrt(0.0017 * open.windSpeed());
        var downwind = new Vec2(Math.cos(open.windRadians()), Math.sin(open.windRadians()));
        pipeline.push(cmd, new Breeze(downwind, (float) tileMetres(inputs), slope, (float)
                (open.seconds() / LOOP_SECONDS % 1)));
        Maps.fill(cmd, pipeline, map, map);
    }
}
