// One detailed butterfly: 64 bytes. Metres, seconds and radians.
// A tick leaves the rates that hold until the next one, so a frame between the two can go part of the way.
#include "include/noise.glsl"
#include "include/trig.glsl"

struct Butterfly {
    vec3 centre;
    float heading;  // from +z towards +x
    vec3 velocity;
    float turn;     // the rate of the heading
    float beat;     // the phase of the wings
    float timer;    // what is left of the behaviour
    uint rng;       // a random state, which advances once for each behaviour
    uint state;     // low byte: the behaviour; the rest: the slot that it has reserved
    uvec2 pose;     // packed, at this tick
    uvec2 nextPose; // and at the next
};

const uint ROAM = 0, GLIDE = 1, FLEE = 2, LAND = 3, REST = 4, DIP = 5, RISE = 6;

uint behaviourOf(Butterfly b) { return b.state & 0xFFu; }
uint slotOf(Butterfly b) { return b.state >> 8; }

// A pose is four angles: bank, pitch, how far the wings are raised, and how far they beat either side of that.
uvec2 packPose(vec4 pose) {
    return uvec2(packSnorm2x16(pose.xy / 2.0), packSnorm2x16(pose.zw / 2.0));
}

vec4 unpackPose(uvec2 bits) {
    return 2.0 * vec4(unpackSnorm2x16(bits.x), unpackSnorm2x16(bits.y));
}

// What never changes follows from a butterfly's index, and takes no memory.
const uint MONARCH = 0, MORPHO = 1, SWALLOWTAIL = 2, PEACOCK = 3, ORANGE_TIP = 4, SPECIES = 5;

// A few butterflies are one of each. A crowd is mostly monarchs, as real crowds are.
uint speciesOf(uint index) {
    return index >= 2 * SPECIES && hash4(ivec2(index, 2)).x < 0.62 ? MONARCH : index % SPECIES;
}

// As a share of the wingspan setting. At 85 mm, each is about as large as in life.
float sizeOf(uint index) {
    const float TYPICAL[SPECIES] = float[](1.05, 1.15, 0.95, 0.74, 0.58);
    return TYPICAL[speciesOf(index)] * (0.92 + 0.16 * hash4(ivec2(index, 0)).x);
}

// As a share of the flap speed setting. Small wings beat faster, and so do frightened ones.
float flapRateOf(uint index, uint behaviour) {
    return (behaviour == FLEE || behaviour == RISE ? 1.45 : 1.0) * inversesqrt(sizeOf(index));
}
