package dev.ripplewing.scene;

/** How a {@link Change} that takes time speeds up and slows down. */
public enum Ease {
    /** From rest to rest. */
    SMOOTH,
    LINEAR,
    /** From rest. */
    IN,
    /** To rest. */
    OUT;

    /** The share of the way that is gone at a share of the time, each from 0 to 1. */
    public double at(double share) {
        return switch (this) {
            case SMOOTH -> share * share * (3 - 2 * share);
            case LINEAR -> share;
            case IN -> share * share;
            case OUT -> share * (2 - share);
        };
    }
}
