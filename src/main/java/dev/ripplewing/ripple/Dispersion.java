package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;

/** The push constants of spectral_advance.comp, which explains each. */
record Dispersion(
        Vec2 wavenumberPerMode,
        float gravity,
        float capillarity,
        float depth,
        float viscosity,
        float seconds,
        float levelDecay,
        float swellDecay,
        float swellWavenumber,
        float strobeDecay)
        implements Block {
    /** Slow enough that a drop's first seconds follow theory, in which its water never leaves. */
    private static final float LEVEL_DECAY = 0.1f;

    /** Below this rate, ticks are too far apart for the edges to catch every wave. */
    private static final double STROBE_TICK_RATE = 30;

    static Dispersion of(Scene scene) {
        Vec2 pond = scene.get(Water.SIZE);
        double shorter = Math.min(pond.x(), pond.y());
        double gravity = scene.get(Water.GRAVITY);
        double tickRate = scene.get(Settings.TICK_RATE);
        boolean shored = scene.get(Water.SHORE).isPresent() || View.outline(scene) != Water.Outline.RECTANGLE;
        boolean strobed = scene.get(Water.EDGES) == Water.Edges.ABSORB && tickRate < STROBE_TICK_RATE;
        return new Dispersion(
                new Vec2(Math.PI / pond.x(), Math.PI / pond.y()),
                (float) gravity,
                (float) (scene.get(Water.SURFACE_TENSION) / scene.get(Water.DENSITY)),
                scene.get(Water.DEPTH).floatValue(),
                scene.get(Water.VISCOSITY).floatValue(),
                (float) (1 / tickRate),
                LEVEL_DECAY,
                shored ? (float) (0.65 * Math.sqrt(gravity / shorter)) : 0,
                (float) (12 / shorter),
                strobed ? 0.15f : 0);
    }

    @Override
    public void writeTo(ByteBuffer out) {
        Std140.put(out, wavenumberPerMode)
                .putFloat(gravity)
                .putFloat(capillarity)
                .putFloat(depth)
                .putFloat(viscosity);
        out.putFloat(seconds)
                .putFloat(levelDecay)
                .putFloat(swellDecay)
                .putFloat(swellWavenumber)
                .putFloat(strobeDecay);
    }
}
