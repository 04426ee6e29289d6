// How a classic butterfly flaps its wings about the body, and is then scaled, turned and moved to its place.
#include "butterfly/particle.glsl"
#include "include/view.glsl"

layout(binding = 1) readonly buffer Flock { Particle flock[]; };

layout(push_constant) uniform Flap {
    float intensity;    // radians
    float phase;        // flap_speed * time, wrapped on the CPU, where time is a double
    float scale;
    float sinceTick;    // seconds; carries the motion on between ticks
} flap;

const vec3 MESH[5] = vec3[](vec3(0), vec3(-0.1, 0, -0.1), vec3(-0.1, 0, 0.1), vec3(0.1, 0, -0.1), vec3(0.1, 0, 0.1));
const float FADE_SECONDS = 0.4;

// Where a vertex of the mesh is in the world.
vec3 flapped(Particle b, vec3 vertex, out vec3 normal) {
    float angle = flap.intensity * sine(flap.phase + b.phase) * sign(vertex.x);
    vertex.xy = vertex.x * vec2(cosine(angle), sine(angle));

    float age = b.age + flap.sinceTick;
    float grown = clamp(min(age, b.lifetime - age) / FADE_SECONDS, 0.0, 1.0);
    mat3 worldFromBody = facing(b.velocity);
    normal = worldFromBody * vec3(-sine(angle), cosine(angle), 0.0);
    return b.centre + b.velocity * flap.sinceTick + worldFromBody * vertex * flap.scale * grown;
}
