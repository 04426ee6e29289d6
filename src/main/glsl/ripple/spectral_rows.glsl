// What the two spectral row passes share. Fields hold four cells a texel, in metres, and an invocation moves two
// texels of its row between them and shared memory.

// A tick takes in splats and damps at shores. Any other use of the passes only changes the modes.
layout(constant_id = 5) const bool TICK = true;

// Between ticks, the heights without the splats that have landed since. Within one, a correction to the rise.
layout(binding = 2) restrict buffer Saved { vec4 saved[]; };

ivec2 texelOf(int which) {
    return ivec2(place(which), line());
}

int savedIndex(ivec2 texel) {
    return texel.y * (N / 4) + texel.x;
}

// Where a texel's cell lies in shared memory, in the order that the cosine transform wants.
int slotOf(ivec2 texel, int channel) {
    return slot(placeOf(4 * texel.x + channel));
}
