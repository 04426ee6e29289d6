// The light of the realistic scene. A matt surface gives off albedo * (SUNLIGHT * cosine + SKYLIGHT).
// GardenRenderer.java gives the water the same values.

const vec3 SUNLIGHT = vec3(1.75, 1.56, 1.24);
const vec3 SKYLIGHT = vec3(0.26, 0.33, 0.42);
