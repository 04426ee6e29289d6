package dev.ripplewing.ripple;

/**
 * What only the classic solver takes.
 *
 * @param plainKernel whether to use the simple kernel even where the tuned one could run
 */
public record ClassicRule(int stepsPerTick, double damping, boolean plainKernel, boolean wraps) {
    WaveStep step() {
        return new WaveStep((float) damping);
    }
}
