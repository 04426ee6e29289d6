package dev.ripplewing.water;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import org.joml.Vector3fc;

/** The uniform block of water/inputs.glsl. */
record WaterBlock(
        Vector3fc sunlight,
        Vector3fc skylight,
        Vector3fc halvingsPerMetre,
        Vector3fc deepColor,
        Vec2 bedMetres,
        Vec2 shadowMetres,
        float shadowUnit,
        float depth,
        float maxHeight,
        float reflectionDistance)
        implements Block {
    private static final Vec2 UNUSED = new Vec2(1, 1);

    static WaterBlock of(WaterInputs inputs) {
        WaterMaterial material = inputs.material();
        BedMap bed = inputs.bed();
        SunShadows shadows = inputs.shadows();
        PlanarReflection reflection = inputs.reflection();
        return new WaterBlock(
                inputs.environment().sunlight(),
                inputs.environment().skylight(),
                material.halvingsPerMetre(),
                material.deepColor(),
                bed == null ? UNUSED : bed.metres(),
                shadows == null ? UNUSED : shadows.metres(),
                shadows == null ? 1 : shadows.unit(),
                material.depth(),
                material.maxHeight(),
                reflection == null ? 0 : reflection.distance());
    }

    @Override
    public void writeTo(ByteBuffer out) {
        Std140.put(out, sunlight);
        Std140.put(out, skylight);
        Std140.put(out, halvingsPerMetre);
        Std140.put(out, deepColor);
        Std140.put(out, bedMetres);
        Std140.put(out, shadowMetres);
        out.putFloat(shadowUnit).putFloat(depth).putFloat(maxHeight).putFloat(reflectionDistance);
    }
}
