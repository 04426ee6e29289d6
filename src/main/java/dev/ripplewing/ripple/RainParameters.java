package dev.ripplewing.ripple;

import dev.ripplewing.scene.Drop;

/** Drops at random places. {@code radius} and {@code height} are means, in metres. */
public record RainParameters(double dropsPerTick, double radius, double height, Drop.Shape shape) {}
