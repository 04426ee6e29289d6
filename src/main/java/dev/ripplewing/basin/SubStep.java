package dev.ripplewing.basin;

import dev.ripplewing.gpu.Image;

/**
 * The water at the start of a sub-step. Every image but {@code cells} is R32F, with one texel a cell and row 0 at v = 0.
 *
 * @param index from 0 to {@code count - 1} within the tick
 * @param height metres; 0 on land
 * @param rise metres a second, over the sub-step before
 * @param potential square metres a second, half a sub-step ago. Its gradient is the water's velocity along the
 *     surface; it means nothing on land or across a wall
 * @param depth metres; 0 on land and inside obstacles
 * @param share how much of each cell is water, from 0 to 1
 * @param cells RGBA32F, as basin/cells.glsl describes it. Only its closed faces show a wall that is thinner than a cell
 * @param settled what is added to the heights must be added to these too, if it is to count in full at once
 */
public record SubStep(
        double seconds,
        int index,
        int count,
        Image height,
        Image rise,
        Image potential,
        Image depth,
        Image share,
        Image cells,
        Image settled) {}
