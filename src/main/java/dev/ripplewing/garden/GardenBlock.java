package dev.ripplewing.garden;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** The uniform block of garden/block.glsl, which explains each member. */
record GardenBlock(
        Vector4fc boat,
        Vec2 groundMetres,
        Vec2 shadowMetres,
        Vec2 wideMetres,
        float unit,
        float depth,
        float wind,
        float maxWaveHeight,
        float wetness,
        float radius)
        implements Block {
    private static final double WIND_SECONDS = 9;

    /** In garden units. A deeper bed would be too dark to see, so it is drawn at this depth. */
    private static final double MAX_DEPTH = 0.3;

    /** In garden units: a little under the height of the bank. */
    private static final float MAX_WAVE_HEIGHT = 0.02f;

    static GardenBlock of(Garden layout, GardenInputs inputs) {
        double unit = layout.unit();
        Garden.Pose boat = inputs.boat();
        return new GardenBlock(
                boat == null ? new Vector4f(0) : new Vector4f().set(boat.x(), boat.z(), boat.heading(), boat.length()),
                groundMetres(layout),
                shadowMetres(layout),
                wideMetres(layout),
                (float) unit,
                (float) Math.min(inputs.depth(), MAX_DEPTH * unit),
                (float) (2 * Math.PI * (inputs.time() / WIND_SECONDS % 1)),
                MAX_WAVE_HEIGHT * (float) unit,
                (float) inputs.weather().wetness(),
                // The camera stays inside it.
                (float) Math.max(
                        0.5 * layout.pond().length() + 4.5 * unit,
                        1.4 * inputs.camera().eye().length()));
    }

    static Vec2 groundMetres(Garden layout) {
        return pondAndMargin(layout, 0.3);
    }

    static Vec2 shadowMetres(Garden layout) {
        return pondAndMargin(layout, 2.4);
    }

    static Vec2 wideMetres(Garden layout) {
        return pondAndMargin(layout, 8.4);
    }

    /** With no wind and no boat, so the same at any time. */
    GardenBlock atRest() {
        return new GardenBlock(
                new Vector4f(0), groundMetres, shadowMetres, wideMetres, unit, depth, 0, maxWaveHeight, 0, radius);
    }

    @Override
    public void writeTo(ByteBuffer out) {
        Std140.put(out, boat);
        Std140.put(out, groundMetres);
        Std140.put(out, shadowMetres);
        Std140.put(out, wideMetres);
        out.putFloat(unit)
                .putFloat(depth)
                .putFloat(wind)
                .putFloat(maxWaveHeight)
                .putFloat(wetness)
                .putFloat(radius);
    }

    private static Vec2 pondAndMargin(Garden layout, double units) {
        double margin = units * layout.unit();
        return new Vec2(layout.pond().x() + margin, layout.pond().y() + margin);
    }
}
