package dev.ripplewing.view;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The light out of doors, from the optical depths of clear air. A matt surface gives off albedo * (sunlight * cosine +
 * skylight). All of it is scaled up as the day fades, as an eye adapts.
 *
 * @param towardSun the true sun, which may have set; {@code sunlight} is then the moon's
 * @param adaptation that scale: about 1 at noon
 */
public record Daylight(Vector3fc towardSun, Vector3fc sunlight, Vector3fc skylight, float adaptation, float overcast) {
    // As in view/sky.comp: the sun above the air, and optical depths at 610, 550 and 440 nm.
    private static final float SUN = 2.15f;
    private static final Vector3fc SCATTERING = new Vector3f(0.111f, 0.188f, 0.365f);
    private static final Vector3fc OZONE = new Vector3f(0.02f, 0.02f, 0.001f);

    /** Far brighter than the real moon, which would not show beside a twilight sky. */
    private static final Vector3fc MOON = new Vector3f(0.0004f, 0.00045f, 0.0006f);

    private static final Vector3fc NIGHT_SKY = new Vector3f(0.0002f, 0.0003f, 0.0006f);
    private static final double NOON = 1.5;

    public static Daylight of(Vector3fc towardSun, double overcast) {
        double up = towardSun.y();
        double airMass = 1 / (Math.max(up, 0) + 0.025 * Math.exp(-11 * Math.max(up, 0)));
        // Twilight halves with every degree and a quarter that the sun sinks.
        double sky = up > 0 ? up + 0.06 : 0.06 * Math.exp(32 * up);
        Vector3f sunlight = new Vector3f();
        Vector3f skylight = new Vector3f();
        for (int i = 0; i < 3; i++) {
            double direct = up > 0 ? SUN * Math.exp(-airMass * (SCATTERING.get(i) + OZONE.get(i))) : MOON.get(i);
            double scattered = SUN
                    * sky
                    * 0.62
                    * (1 - Math.exp(-Math.min(airMass, 3) * SCATTERING.get(i)))
                    * Math.exp(-0.4 * airMass * OZONE.get(i));
            double clear = scattered + 0.05 * direct + NIGHT_SKY.get(i);
            double grey = SUN * sky * (0.27 + 0.025 * i) + NIGHT_SKY.get(i);
            sunlight.setComponent(i, (float) (direct * (1 - overcast) * (1 - overcast)));
            skylight.setComponent(i, (float) (clear + (grey - clear) * overcast));
        }
        float adaptation = (float) Math.pow(NOON / (sunlight.y * Math.max(up, 0.3) + skylight.y), 0.68);
        return new Daylight(
                towardSun, sunlight.mul(adaptation), skylight.mul(adaptation), adaptation, (float) overcast);
    }
}
