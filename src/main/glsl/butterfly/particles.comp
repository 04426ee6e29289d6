#version 450
// One tick of the classic particle system: each butterfly is born in a box over the pond, wanders, and is born again.
#include "butterfly/particle.glsl"
#include "include/noise.glsl"

layout(local_size_x = 128) in;
layout(binding = 0) buffer Flock { Particle flock[]; };

layout(push_constant) uniform Emitter {
    vec2 halfExtent;
    float ceiling;
    float speed;
    float lifetime;
    float seconds; // of this tick
    uint seed;
    uint count;
} emitter;

const float LOWEST = 0.15; // of the ceiling

vec3 hue(float turn) {
    vec3 pure = clamp(abs(fract(turn + vec3(0.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
    return mix(vec3(0.04), vec3(1.0), pure * pure);
}

void respawn(inout Particle b) {
    vec3 place = vec3(random(b.rng), random(b.rng), random(b.rng));
    b.centre.xz = (2.0 * place.xz - 1.0) * emitter.halfExtent;
    b.centre.y = mix(LOWEST, 1.0, place.y) * emitter.ceiling;
    float heading = (2.0 * random(b.rng) - 1.0) * PI;
    b.velocity = vec3(sine(heading), 0.0, cosine(heading));
    b.age = 0.0;
    b.lifetime = emitter.lifetime * (0.5 + random(b.rng));
    b.phase = 2.0 * PI * random(b.rng);
    b.color = packUnorm4x8(vec4(hue(0.72 + 0.45 * random(b.rng)), 1.0));
    b.turn = 0.0;
}

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= emitter.count) return;
    Particle b = flock[index];
    float dt = emitter.seconds;

    if (b.lifetime == 0.0) {
        b.rng = scramble(index) ^ scramble(emitter.seed + 1u);
        respawn(b);
        b.age = b.lifetime * random(b.rng); // as if the emitter had always been running
    } else if (b.age >= b.lifetime) {
        respawn(b);
    }

    // Turn and climb are random walks that relax to zero. Noise scales with the root of the step, as diffusion does.
    float relax = exp(-1.5 * dt);
    b.turn = b.turn * relax + 9.0 * sqrt(dt) * (random(b.rng) - 0.5);
    float climb = b.velocity.y / length(b.velocity.xz) * relax + 1.5 * sqrt(dt) * (random(b.rng) - 0.5);
    float height = b.centre.y / emitter.ceiling;
    climb = clamp(climb, clamp(4.0 * (LOWEST - height), -0.6, 0.6), clamp(4.0 * (1.0 - height), -0.6, 0.6));

    vec2 ahead = normalize(b.velocity.xz);
    vec2 left = vec2(ahead.y, -ahead.x);
    bool strayed = any(greaterThan(abs(b.centre.xz), emitter.halfExtent));
    float homing = strayed ? -2.5 * sign(dot(left, b.centre.xz)) : 0.0;
    ahead = normalize(ahead + left * (b.turn + homing) * dt);

    b.velocity = normalize(vec3(ahead.x, climb, ahead.y)) * max(emitter.speed, 1e-6);
    b.centre += b.velocity * dt;
    b.age += dt;
    flock[index] = b;
}
