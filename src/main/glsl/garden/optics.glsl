// Light at a water surface.

// Fresnel's equations, unpolarised, from air: 2% head on, and all of it at a graze.
float reflectance(float cosIncident, float index) {
    float refracted = sqrt(1.0 - (1.0 - cosIncident * cosIncident) / (index * index));
    float s = (cosIncident - index * refracted) / (cosIncident + index * refracted);
    float p = (index * cosIncident - refracted) / (index * cosIncident + refracted);
    return 0.5 * (s * s + p * p);
}

// The sky map is a stereographic view of the upper half of the world.
vec2 skyUv(vec3 direction) {
    return 0.5 + 0.49 * direction.xz / (1.0 + abs(direction.y));
}
