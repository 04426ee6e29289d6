package dev.ripplewing.distortion;

/**
 * What all shockwaves share. Lengths are in frame heights; docs/shockwaves.md has the formula.
 *
 * @param width half the width of the ring
 * @param frequency radians of ripple in one frame height
 * @param speed frame heights a second
 * @param phaseSpeed radians a second
 * @param lifetime seconds
 * @param fringe the share by which blue is pulled farther, and red less far
 * @param crest how far the middle of the ring brightens towards white
 */
public record ShockwaveParameters(
        double strength,
        double width,
        double frequency,
        double speed,
        double phaseSpeed,
        double lifetime,
        double fringe,
        double crest) {}
