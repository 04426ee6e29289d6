package dev.ripplewing.water;

import dev.ripplewing.gpu.Image;
import dev.ripplewing.view.SunShadows;
import dev.ripplewing.view.ViewBlock;
import org.jspecify.annotations.Nullable;

/**
 * What one frame of water is drawn from. Start with {@link #of}, and add what else the scene has.
 *
 * <p>The world is in metres with y up, and the water is centred on the origin, in y = 0. For water that lies elsewhere,
 * translate the camera. The camera is above the water.
 *
 * @param camera with the sun's direction, and the size of the water and of the frame
 * @param surface heights and slopes, as ripple/surface.comp writes them; {@link WaterPass#upsample} smooths them
 * @param refractsFrame whether what the frame holds under the water shows through it, at the cost of copying the frame
 * @param foam over the water; r is the share that foam covers
 */
public record WaterInputs(
        ViewBlock camera,
        Image surface,
        WaterMaterial material,
        Environment environment,
        boolean refractsFrame,
        @Nullable BedMap bed,
        @Nullable SunShadows shadows,
        @Nullable PlanarReflection reflection,
        @Nullable Image foam,
        @Nullable OpenWater open) {
    public WaterInputs {
        if (!(camera.towardSun().y() > 0)) {
            throw new IllegalArgumentException(
                    "the sun must be above the horizon. At night give the moon's direction, or no sunlight");
        }
        if (!refractsFrame && bed == null) {
            throw new IllegalArgumentException("water that does not refract the frame needs a bed map");
        }
    }

    /** Water that refracts the frame, and reflects the sky and the sun. */
    public static WaterInputs of(ViewBlock camera, Image surface, WaterMaterial material, Environment environment) {
        return new WaterInputs(camera, surface, material, environment, true, null, null, null, null, null);
    }

    public WaterInputs withCamera(ViewBlock other) {
        return new WaterInputs(
                other, surface, material, environment, refractsFrame, bed, shadows, reflection, foam, open);
    }

    /** What the frame holds above this bed, such as a hull, still shows in front of it. */
    public WaterInputs withBed(BedMap map) {
        return new WaterInputs(
                camera, surface, material, environment, refractsFrame, map, shadows, reflection, foam, open);
    }

    /** For a scene with a bed map, and nothing else to see under the water. */
    public WaterInputs withoutFrameRefraction() {
        return new WaterInputs(camera, surface, material, environment, false, bed, shadows, reflection, foam, open);
    }

    public WaterInputs withShadows(SunShadows maps) {
        return new WaterInputs(
                camera, surface, material, environment, refractsFrame, bed, maps, reflection, foam, open);
    }

    public WaterInputs withReflection(PlanarReflection image) {
        return new WaterInputs(camera, surface, material, environment, refractsFrame, bed, shadows, image, foam, open);
    }

    public WaterInputs withFoam(@Nullable Image cover) {
        return new WaterInputs(
                camera, surface, material, environment, refractsFrame, bed, shadows, reflection, cover, open);
    }

    public WaterInputs withOpenWater(OpenWater beyond) {
        return new WaterInputs(
                camera, surface, material, environment, refractsFrame, bed, shadows, reflection, foam, beyond);
    }
}
