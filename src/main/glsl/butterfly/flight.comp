#version 450
// One tick of the detailed butterflies' flight: move, update the behaviour, steer.
//
// No two may share a perch or a touch slot. Whoever wants such a slot bids for it in every tick, and learns in the
// next whether it won. A holder outbids any newcomer, and a maximum does not depend on the order of the threads, so
// every run goes the same way.
#include "butterfly/butterfly.glsl"
#include "butterfly/reservation.glsl"
#include "include/touch.glsl"
#include "butterfly/surroundings.glsl"
#include "butterfly/behaviour.glsl"
#include "butterfly/steering.glsl"

layout(local_size_x = 128) in;
layout(binding = 1) buffer Flock { Butterfly flock[]; };
layout(binding = 2) buffer Reservations { Reservation reservations[]; };
layout(binding = 3) writeonly buffer Touches { Touch touches[TOUCH_SLOTS]; }; // cleared

const uint HOLDER = 1u << 31;

// As if they had always been there: anywhere in their bounds, in any part of a beat, and a few on perches.
Butterfly place(uint index) {
    Butterfly b;
    b.rng = scramble(index) ^ scramble(uint(flight.seed) + 1u);
    float azimuth = principalAngle(2.0 * PI * random(b.rng)), reach = 0.9 * sqrt(random(b.rng));
    b.centre.xz = flight.halfExtent * reach * vec2(sine(azimuth), cosine(azimuth));
    b.centre.y = cruiseHeightOf(index, random(b.rng));
    b.heading = principalAngle(2.0 * PI * random(b.rng));
    if (fliesInStream(index)) {
        b.centre = streamAt(index, azimuth);
        b.heading = principalAngle(azimuth + 0.5 * PI);
    }
    vec4 clear = leastClearance(b.centre);
    b.centre -= clear.xyz * min(clear.w, 0.0);
    b.velocity = flight.speed * vec3(sine(b.heading), 0.0, cosine(b.heading));
    b.turn = 0.0;
    b.beat = principalAngle(2.0 * PI * random(b.rng));
    enter(b, ROAM, 0, 2.0 * random(b.rng));
    if (index % 6 == 3 && index < flight.perches) {
        enter(b, REST, FIRST_PERCH + index, 2.0 + 4.0 * random(b.rng));
        b.centre = targetOf(b);
        b.velocity = vec3(0.0);
    }
    b.pose = packPose(poseFor(b, 0.0));
    return b;
}

void move(inout Butterfly b, uint index) {
    b.centre += b.velocity * flight.seconds;
    b.heading = principalAngle(b.heading + b.turn * flight.seconds);
    b.beat = principalAngle(b.beat + flight.flapSpeed * flapRateOf(index, behaviourOf(b)) * flight.seconds);
    b.timer -= flight.seconds;
    b.pose = b.nextPose;
}

bool keepsSlot(Butterfly b, uint index) {
    bool exists = slotOf(b) >= FIRST_PERCH ? slotOf(b) - FIRST_PERCH < flight.perches : flight.touchWater != 0;
    return exists && (reservations[slotOf(b)].lastBid & ~HOLDER) == index + 1;
}

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= flight.count) return;

    Butterfly b = flight.seconds == 0.0 ? place(index) : flock[index];
    vec3 escape = vec3(0.0);
    bool holder = false;
    if (flight.seconds > 0.0) {
        move(b, index);
        holder = needsSlot(behaviourOf(b)) && keepsSlot(b, index);
        if (needsSlot(behaviourOf(b)) && !holder) roam(b);
        escape = escapeAt(b.centre);
        if (updateBehaviour(b, escape)) {
            vec2 at = b.centre.xz / flight.pondMetres + 0.5;
            touches[slotOf(b)] = Touch(at, 0.14 * flight.wingspan, 0.11 * flight.wingspan);
        }
    }
    if (needsSlot(behaviourOf(b))) atomicMax(reservations[slotOf(b)].bid, (index + 1) | (holder ? HOLDER : 0));
    steer(b, index, escape);
    flock[index] = b;
}
