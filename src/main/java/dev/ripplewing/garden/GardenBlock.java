package dev.ripplewing.garden;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** The uniform block of garden/block.glsl, which explains each member. */
record GardenBlock(Vector4fc boat, Vec2 groundMetres, Vec2 shadeMetres, float unit, float depth, float wind, float murk)
        implements Block {
    private static final double WIND_SECONDS = 9;

    /** A deeper bed would be lost in the dark, so it is drawn at this depth, in garden units. */
    private static final double DEEPEST = 0.3;

    static GardenBlock of(Scene scene, double time, Garden.@Nullable Pose boat) {
        Vec2 pond = scene.get(Water.SIZE);
        double unit = scene.get(Garden.SCALE);
        return new GardenBlock(
                boat == null ? new Vector4f(0) : new Vector4f().set(boat.x(), boat.z(), boat.heading(), boat.length()),
                new Vec2(pond.x() + 0.3 * unit, pond.y() + 0.3 * unit),
                new Vec2(pond.x() + 1.5 * unit, pond.y() + 1.5 * unit),
                (float) unit,
                (float) Math.min(scene.get(Water.DEPTH), DEEPEST * unit),
                (float) (2 * Math.PI * (time / WIND_SECONDS % 1)),
                (float) (scene.get(Garden.MURK) / unit));
    }

    @Override
    public void writeTo(ByteBuffer out) {
        Std140.put(out, boat);
        Std140.put(out, groundMetres);
        Std140.put(out, shadeMetres)
                .putFloat(unit)
                .putFloat(depth)
                .putFloat(wind)
                .putFloat(murk);
    }
}
