package dev.ripplewing.water;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The water itself.
 *
 * @param absorption per metre, for red, green and blue
 * @param murk multiplies the absorption
 * @param deepColor the light that water too deep to see through scatters back
 * @param depth metres. With a {@link BedMap} it is the greatest depth; without, the depth that caustics are traced to
 * @param maxHeight metres. The mesh rises and falls no further, which keeps a large wave within its bank
 * @param pollen how much floats on it: 1 on a garden pond in summer
 */
public record WaterMaterial(
        Vector3fc absorption, float murk, Vector3fc deepColor, float depth, float maxHeight, float pollen) {
    // At 610, 550 and 450 nm: pure water's 0.26, 0.06 and 0.01, the humic matter of rotting leaves, which takes 3.5 at
    // 440 nm and falls by 1.5% a nanometre, and algae and silt, which spare green a little.
    private static final Vector3fc POND_ABSORPTION =
            new Vector3f(0.26f + 0.27f + 3.1f, 0.06f + 0.67f + 2.2f, 0.01f + 3f + 2.1f);
    private static final Vector3fc POND_REFLECTANCE = new Vector3f(0.0042f, 0.0068f, 0.0024f);

    private static final Vector3fc COASTAL_ABSORPTION = new Vector3f(0.55f, 0.25f, 0.22f);
    private static final Vector3fc COASTAL_REFLECTANCE = new Vector3f(0.002f, 0.016f, 0.024f);

    public WaterMaterial {
        if (!(depth > 0 && maxHeight >= 0)) {
            throw new IllegalArgumentException(
                    "water needs a depth above 0 and a maxHeight of 0 or more, not " + depth + " and " + maxHeight);
        }
    }

    /** With a clean surface. */
    public WaterMaterial(Vector3fc absorption, float murk, Vector3fc deepColor, float depth, float maxHeight) {
        this(absorption, murk, deepColor, depth, maxHeight, 0);
    }

    public WaterMaterial withPollen(float amount) {
        return new WaterMaterial(absorption, murk, deepColor, depth, maxHeight, amount);
    }

    /** Pond water with some algae in it, which {@code light} falls on. */
    public static WaterMaterial pond(float murk, Vector3fc light, float depth, float maxHeight) {
        return new WaterMaterial(POND_ABSORPTION, murk, POND_REFLECTANCE.mul(light, new Vector3f()), depth, maxHeight);
    }

    /** Clear coastal water, which {@code light} falls on. Its colour is what it scatters back of that. */
    public static WaterMaterial coastal(float murk, Vector3fc light, float depth, float maxHeight) {
        return new WaterMaterial(
                COASTAL_ABSORPTION, murk, COASTAL_REFLECTANCE.mul(light, new Vector3f()), depth, maxHeight);
    }

    /** The absorption in base 2, which is how a GPU takes an exponential. */
    Vector3f halvingsPerMetre() {
        return absorption.mul((float) (1 / Math.log(2)), new Vector3f()).mul(murk);
    }
}
