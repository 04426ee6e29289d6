package dev.ripplewing.butterfly;

import dev.ripplewing.scene.Vec2;

/**
 * How butterflies fly and beat their wings. All of it may change from tick to tick. Metres, seconds and radians.
 *
 * @param spread the width of the area that they keep to, in pond widths
 * @param leastHalfExtent detailed ones have at least this much room on each side of the centre
 * @param lifetime of classic ones, on average
 * @param streams the share of detailed ones that circles the pond
 * @param touchWater whether detailed ones dip into the water
 * @param scatter whether detailed ones flee from blasts
 * @param shy whether detailed ones flee from the pointer
 */
public record FlockParameters(
        Vec2 pondMetres,
        double spread,
        double leastHalfExtent,
        double ceiling,
        double speed,
        double lifetime,
        double wingspan,
        double flapIntensity,
        double flapSpeed,
        double streams,
        boolean touchWater,
        boolean scatter,
        boolean shy,
        double tickRate) {
    double tickSeconds() {
        return 1 / tickRate;
    }
}
