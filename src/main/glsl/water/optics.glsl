// Light at a water surface.
#include "view/sky_map.glsl"

const float WATER_INDEX = 1.333;

// Fresnel's equations, unpolarised, from air: 2% head on, and all of it at a grazing angle.
float reflectance(float cosIncident, float index) {
    float refracted = sqrt(1.0 - (1.0 - cosIncident * cosIncident) / (index * index));
    float s = (cosIncident - index * refracted) / (cosIncident + index * refracted);
    float p = (index * cosIncident - refracted) / (index * cosIncident + refracted);
    return 0.5 * (s * s + p * p);
}

// The direction in which a ray from above goes on under still water.
vec3 refractAtStillWater(vec3 incident) {
    return refract(incident, vec3(0.0, 1.0, 0.0), 1.0 / WATER_INDEX);
}
