#version 450
// One tick of the detailed butterflies' flight: move, reconsider the plan, steer.
//
// No two may share a perch or a touch slot. Whoever wants such a seat bids for it in every tick, and learns in the
// next whether it won. A holder outbids any newcomer, and a maximum does not depend on the order of the threads, so
// every run goes the same way.
#include "butterfly/flier.glsl"
#include "butterfly/seat.glsl"
#include "include/touch.glsl"
#include "butterfly/surroundings.glsl"
#include "butterfly/plans.glsl"
#include "butterfly/steering.glsl"

layout(local_size_x = 128) in;
layout(binding = 1) buffer Flock { Flier flock[]; };
layout(binding = 2) buffer Seats { Seat seats[]; };
layout(binding = 3) writeonly buffer Touches { Touch touches[TOUCH_SLOTS]; }; // cleared

const uint HOLDER = 1u << 31;

// As if they had always been there: anywhere in their bounds, in any part of a beat, and a few on perches.
Flier place(uint index) {
    Flier b;
    b.dice = scramble(index) ^ scramble(uint(air.seed) + 1u);
    float azimuth = wrapAngle(2.0 * PI * random(b.dice)), reach = 0.9 * sqrt(random(b.dice));
    b.centre.xz = air.halfExtent * reach * vec2(sine(azimuth), cosine(azimuth));
    b.centre.y = cruiseOf(index, random(b.dice));
    b.heading = wrapAngle(2.0 * PI * random(b.dice));
    if (fliesInStream(index)) {
        b.centre = streamAt(index, azimuth);
        b.heading = wrapAngle(azimuth + 0.5 * PI);
    }
    vec4 clear = leastClearance(b.centre);
    b.centre -= clear.xyz * min(clear.w, 0.0);
    b.velocity = air.speed * vec3(sine(b.heading), 0.0, cosine(b.heading));
    b.turn = 0.0;
    b.beat = wrapAngle(2.0 * PI * random(b.dice));
    adopt(b, ROAM, 0, 2.0 * random(b.dice));
    if (index % 6 == 3 && index < air.perches) {
        adopt(b, REST, FIRST_PERCH + index, 2.0 + 4.0 * random(b.dice));
        b.centre = spotOf(b);
        b.velocity = vec3(0.0);
    }
    b.pose = packPose(poseFor(b, 0.0));
    return b;
}

void move(inout Flier b, uint index) {
    b.centre += b.velocity * air.seconds;
    b.heading = wrapAngle(b.heading + b.turn * air.seconds);
    b.beat = wrapAngle(b.beat + air.flapSpeed * tempoOf(index, planOf(b)) * air.seconds);
    b.timer -= air.seconds;
    b.pose = b.nextPose;
}

bool keepsSeat(Flier b, uint index) {
    bool exists = seatOf(b) >= FIRST_PERCH ? seatOf(b) - FIRST_PERCH < air.perches : air.touchWater != 0;
    return exists && (seats[seatOf(b)].lastBid & ~HOLDER) == index + 1;
}

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= air.count) return;

    Flier b = air.seconds == 0.0 ? place(index) : flock[index];
    vec3 alarm = vec3(0.0);
    bool holder = false;
    if (air.seconds > 0.0) {
        move(b, index);
        holder = needsSeat(planOf(b)) && keepsSeat(b, index);
        if (needsSeat(planOf(b)) && !holder) roam(b);
        alarm = alarmAt(b.centre);
        if (reconsider(b, alarm)) {
            vec2 at = b.centre.xz / air.pondMetres + 0.5;
            touches[seatOf(b)] = Touch(at, 0.14 * air.wingspan, 0.11 * air.wingspan);
        }
    }
    if (needsSeat(planOf(b))) atomicMax(seats[seatOf(b)].bid, (index + 1) | (holder ? HOLDER : 0));
    steer(b, index, alarm);
    flock[index] = b;
}
