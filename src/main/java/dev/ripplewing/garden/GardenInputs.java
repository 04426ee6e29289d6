package dev.ripplewing.garden;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.view.Daylight;
import dev.ripplewing.view.ViewBlock;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What may change from one frame of the garden to the next.
 *
 * @param time seconds, for the wind
 * @param surface the ripples' surface map
 * @param depth metres
 * @param murk how fast the water absorbs light, as a multiple of what is usual for a pond of this size
 * @param floating null unless a solver floats the boat and the lily pads
 * @param others draws what is not the garden's, such as butterflies, so that it casts shadows and is reflected. It is
 *     given a {@link ViewBlock}'s binding, and a target to draw over
 */
public record GardenInputs(
        ViewBlock camera,
        double time,
        Image surface,
        double depth,
        double murk,
        Weather weather,
        Garden.@Nullable Pose boat,
        @Nullable FloatingProps floating,
        BiConsumer<Binding, Target> others) {
    /**
     * What the day does to the garden.
     *
     * @param light as the camera has it
     * @param wetness from 0 to 1
     * @param pollen how much floats on the water; 1 is usual
     */
    public record Weather(Daylight light, double wetness, double pollen) {}
}
