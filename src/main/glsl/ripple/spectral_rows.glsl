// What the two row passes of a physical tick share. Images hold four cells a texel, in metres, and an invocation
// moves two texels of its row between them and shared memory.

layout(binding = 2, rgba32f) uniform restrict image2D heights; // `settled` plus this tick's splats
layout(binding = 3, rgba32f) uniform restrict image2D settled; // the heights as the last tick left them
layout(binding = 4, rgba32f) uniform restrict image2D rise;    // how much they rose in that tick

ivec2 texelOf(int which) {
    return ivec2(place(which), line());
}

// Where a texel's cell lies in shared memory, in the order that the cosine transform wants.
int slotOf(ivec2 texel, int channel) {
    return slot(placeOf(4 * texel.x + channel));
}
