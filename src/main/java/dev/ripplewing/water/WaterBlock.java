package dev.ripplewing.water;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import dev.ripplewing.view.SunShadows;
import java.nio.ByteBuffer;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** The uniform block of water/inputs.glsl. */
record WaterBlock(
        Vector3fc sunlight,
        Vector3fc skylight,
        Vector3fc halvingsPerMetre,
        Vector3fc deepColor,
        Vector4fc fineOffsets,
        Vec2 pollenOffset,
        Vec2 bedMetres,
        Vec2 shadowMetres,
        float shadowUnit,
        float depth,
        float maxHeight,
        float reflectionDistance,
        float farSpan,
        float fineMetres,
        float pollen,
        float pollenMetres)
        implements Block {
    private static final Vec2 UNUSED = new Vec2(1, 1);

    /** Metres. */
    private static final double LARGEST_POLLEN_TILE = 4;

    static WaterBlock of(WaterInputs inputs) {
        WaterMaterial material = inputs.material();
        BedMap bed = inputs.bed();
        SunShadows shadows = inputs.shadows();
        PlanarReflection reflection = inputs.reflection();
        OpenWater open = inputs.open();
        Vec2 metres = inputs.camera().pondMetres();
        double tile = Math.min(Math.max(metres.x(), metres.y()) / 2.5, LARGEST_POLLEN_TILE);
        Vec2 centre = open == null ? new Vec2(0, 0) : open.centre();
        return new WaterBlock(
                inputs.environment().sunlight(),
                inputs.environment().skylight(),
                material.halvingsPerMetre(),
                material.deepColor(),
                open == null ? new Vector4f() : FineWaves.offsets(inputs, open),
                new Vec2(centre.x() / tile % 1, centre.y() / tile % 1),
                bed == null ? UNUSED : bed.metres(),
                shadows == null ? UNUSED : shadows.metres(),
                shadows == null ? 1 : shadows.unit(),
                material.depth(),
                material.maxHeight(),
                reflection == null ? 0 : reflection.distance(),
                open == null ? 1 : open.span(),
                (float) FineWaves.tileMetres(inputs),
                material.pollen(),
                (float) tile);
    }

    @Override
    public void writeTo(ByteBuffer out) {
        Std140.put(out, sunlight);
        Std140.put(out, skylight);
        Std140.put(out, halvingsPerMetre);
        Std140.put(out, deepColor);
        Std140.put(out, fineOffsets);
        Std140.put(out, pollenOffset);
        Std140.put(out, bedMetres);
        Std140.put(out, shadowMetres);
        out.putFloat(shadowUnit)
                .putFloat(depth)
                .putFloat(maxHeight)
                .putFloat(reflectionDistance)
                .putFloat(farSpan)
                .putFloat(fineMetres)
                .putFloat(pollen)
                .putFloat(pollenMetres);
    }
}
