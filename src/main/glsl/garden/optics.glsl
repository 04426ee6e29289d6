// Light at a water surface.

// Fresnel's equations, unpolarised, from air: 2% head on, and all of it at a graze.
float reflectance(float cosine, float index) {
    float refracted = sqrt(1.0 - (1.0 - cosine * cosine) / (index * index));
    float s = (cosine - index * refracted) / (cosine + index * refracted);
    float p = (index * cosine - refracted) / (index * cosine + refracted);
    return 0.5 * (s * s + p * p);
}

// The sky map is a stereographic view of the upper half of the world.
vec2 skyUv(vec3 direction) {
    return 0.5 + 0.49 * direction.xz / (1.0 + abs(direction.y));
}
