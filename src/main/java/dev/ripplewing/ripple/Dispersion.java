package dev.ripplewing.ripple;

import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;

/** The struct of dispersion.glsl, which explains each member. */
record Dispersion(
        Vec2 wavenumberPerMode,
        float gravity,
        float capillarity,
        float depth,
        float viscosity,
        float seconds,
        float levelDecay,
        float longWaveDecay,
        float longWavenumber,
        float aliasedDecay) {
    /** Slow enough that a drop's first seconds follow theory, in which its water never leaves. */
    private static final float LEVEL_DECAY = 0.1f;

    /** Below this rate, ticks are too far apart for the edges to catch every wave. */
    private static final double ALIASING_TICK_RATE = 30;

    static Dispersion of(RippleParameters parameters, boolean hasLand) {
        Domain domain = parameters.domain();
        Medium medium = parameters.medium();
        boolean aliased = domain.absorbing() && parameters.tickRate() < ALIASING_TICK_RATE;
        return new Dispersion(
                new Vec2(
                        Math.PI / domain.metres().x(), Math.PI / domain.metres().y()),
                (float) medium.gravity(),
                (float) medium.capillarity(),
                (float) medium.depth(),
                (float) medium.viscosity(),
                (float) (1 / parameters.tickRate()),
                LEVEL_DECAY,
                hasLand ? (float) (0.65 * Math.sqrt(medium.gravity() / domain.shorterSide())) : 0,
                (float) (12 / domain.shorterSide()),
                aliased ? 0.15f : 0);
    }

    /** The radians that a wave turns in a tick, if it has {@code mode} half wavelengths on the water's shorter side. */
    double angle(double mode) {
        double k = mode * Math.max(wavenumberPerMode.x(), wavenumberPerMode.y());
        return seconds * Math.sqrt((gravity + capillarity * k * k) * k * Math.tanh(k * depth));
    }

    /** With the padding that rounds the struct up to a multiple of its {@code vec2}. */
    ByteBuffer put(ByteBuffer out) {
        Std140.put(out, wavenumberPerMode).putFloat(gravity).putFloat(capillarity);
        out.putFloat(depth).putFloat(viscosity).putFloat(seconds).putFloat(levelDecay);
        return out.putFloat(longWaveDecay)
                .putFloat(longWavenumber)
                .putFloat(aliasedDecay)
                .putInt(0);
    }
}
