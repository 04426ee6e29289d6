#version 450
#include "butterfly/butterfly.glsl"
#include "butterfly/approach.glsl"

layout(binding = 0) buffer Flock { Butterfly flock[]; };
layout(binding = 1) readonly buffer Other { Butterfly others[]; };

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= approach.count) return;
    Butterfly b = flock[index], other = others[index];
    b.centre = mix(b.centre, other.centre, approach.share);
    b.velocity = mix(b.velocity, other.velocity, approach.share);
    b.turn = mix(b.turn, other.turn, approach.share);
    b.heading = turned(b.heading, other.heading);
    b.beat = turned(b.beat, other.beat);
    b.pose = packPose(mix(unpackPose(b.pose), unpackPose(other.pose), approach.share));
    b.nextPose = packPose(mix(unpackPose(b.nextPose), unpackPose(other.nextPose), approach.share));
    if (approach.share > 0.0) {
        // It takes on the other's mind, and so mostly flies there by itself.
        b.timer = other.timer;
        b.rng = other.rng;
        b.state = other.state;
    }
    flock[index] = b;
}
