#version 450
// Prepares for flight.comp: keeps each slot's winning bid, and clears the bids and the touches.
#include "butterfly/reservation.glsl"
#include "include/touch.glsl"

layout(local_size_x = 64) in;
layout(binding = 0) buffer Reservations { Reservation reservations[]; };
layout(binding = 1) writeonly buffer Touches { Touch touches[TOUCH_SLOTS]; };

layout(push_constant) uniform SlotCount {
    uint count; // at least TOUCH_SLOTS
} params;

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index < params.count) reservations[index] = Reservation(reservations[index].bid, 0);
    if (index < TOUCH_SLOTS) touches[index] = Touch(vec2(0.0), 0.0, 0.0);
}
