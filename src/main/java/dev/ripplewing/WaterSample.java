package dev.ripplewing;

import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Vec3;

/**
 * The water at one point after a whole tick. All is 0 on land.
 *
 * @param height metres above still water
 * @param slope metres of rise for each metre along x and along z
 * @param velocity of the water at the surface, in metres a second. Only the basin solver knows it; NaN otherwise
 * @param depth metres of still water; likewise
 */
public record WaterSample(double height, Vec2 slope, Vec3 velocity, double depth) {}
