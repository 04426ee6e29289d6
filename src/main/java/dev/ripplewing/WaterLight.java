package dev.ripplewing;

import static java.util.Objects.requireNonNull;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The light of your frame, for {@link RippleEffect#draw}. It is in the frame's own linear units: a matt surface gives off
 * its albedo times (sunlight times the cosine, plus skylight). It never changes.
 */
public final class WaterLight {
    final Vector3fc towardSun;
    final Vector3fc sunlight;
    final Vector3fc skylight;
    final @Nullable VulkanImage sky;
    final @Nullable VulkanImage reflection;

    private WaterLight(
            Vector3fc towardSun,
            Vector3fc sunlight,
            Vector3fc skylight,
            @Nullable VulkanImage sky,
            @Nullable VulkanImage reflection) {
        this.towardSun = towardSun;
        this.sunlight = sunlight;
        this.skylight = skylight;
        this.sky = sky;
        this.reflection = reflection;
    }

    /** The water reflects a generated sky of that light. {@code towardSun} points above the horizon; at night, at the moon. */
    public static WaterLight of(Vector3fc towardSun, Vector3fc sunlight, Vector3fc skylight) {
        Vector3f unit = towardSun.normalize(new Vector3f());
        if (!(unit.y > 0 && sunlight.isFinite() && skylight.isFinite())) {
            throw new IllegalArgumentException("the sun must be above the horizon and the light finite, not "
                    + towardSun + ", " + sunlight + " and " + skylight);
        }
        return new WaterLight(unit, new Vector3f(sunlight), new Vector3f(skylight), null, null);
    }

    /**
     * With your own sky, which is read in every frame.
     *
     * @param panorama equirectangular, with the zenith at the top, -z in the middle and +x to its right. It has the usage
     *     {@code SAMPLED}, and should lack the sun's disc
     */
    public WaterLight withSky(VulkanImage panorama) {
        return new WaterLight(towardSun, sunlight, skylight, requireNonNull(panorama, "panorama"), reflection);
    }

    /**
     * With your scene mirrored in the water.
     *
     * @param mirrored what lies above the water, drawn with your camera after negating y about {@code water.level}. It is
     *     linear light times alpha, is clear where the sky shows, and has the usage {@code SAMPLED}
     */
    public WaterLight withReflection(VulkanImage mirrored) {
        return new WaterLight(towardSun, sunlight, skylight, sky, requireNonNull(mirrored, "mirrored"));
    }
}
