package dev.ripplewing.ripple;

/**
 * Waves as they pass from one solver or grid to another: their height and their rate of rise. Both fields are
 * stretched over the water, and each may have any grid.
 *
 * <p>The rate is stored as the quadrature: each mode's rate of rise over its frequency, in metres. A mode's amplitude
 * is then {@code hypot(height, quadrature)} under every solver. The bare rate would give a wave that much more height
 * wherever it swings more slowly than before.
 */
public record WaveState(Field height, Field quadrature) {}
