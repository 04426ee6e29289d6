#version 450
#include "butterfly/particle.glsl"
#include "butterfly/approach.glsl"

layout(binding = 0) buffer Flock { Particle flock[]; };
layout(binding = 1) readonly buffer Other { Particle others[]; };

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= approach.count) return;
    Particle b = flock[index], other = others[index];
    b.centre = mix(b.centre, other.centre, approach.share);
    float heading = turned(atan(b.velocity.x, b.velocity.z), atan(other.velocity.x, other.velocity.z));
    b.velocity = vec3(unitVector(heading).yx * length(b.velocity.xz), mix(b.velocity.y, other.velocity.y, approach.share)).xzy;
    b.age = mix(b.age, other.age, approach.share);
    b.lifetime = mix(b.lifetime, other.lifetime, approach.share);
    b.phase = turned(b.phase, other.phase) + approach.flap;
    b.color = packUnorm4x8(mix(unpackUnorm4x8(b.color), unpackUnorm4x8(other.color), approach.share));
    flock[index] = b;
}
