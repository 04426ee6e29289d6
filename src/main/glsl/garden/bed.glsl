// Light under water.

const vec3 ABSORPTION = vec3(4.4, 1.6, 1.75); // a metre, in a pond with some life in it

// The share of light that survives so many metres of water.
vec3 transmittance(float metres) {
    return exp(-ABSORPTION * garden.murk * metres);
}

// Where the caustics map holds the sunlight for a point of the bed.
vec2 causticUv(vec2 bedXz, float depth) {
    vec3 ray = sunUnderWater();
    return pondUv(bedXz + ray.xz / ray.y * depth);
}

// What leaves the bed, from its three maps.
vec3 bedRadiance(vec3 soil, vec3 sunlit, vec3 caustics, float depth) {
    return (sunlit * caustics * SUNLIGHT + soil * SKYLIGHT) * transmittance(-depth / sunUnderWater().y);
}
