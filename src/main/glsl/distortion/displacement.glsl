// What the waves do to one pixel. The fragment stage and the compute stage both sum it with this code.
// Define MULTISAMPLED first if the depth image is.
#include "distortion/waves.glsl"
#include "include/trig.glsl"

layout(constant_id = 0) const bool ANCHORED = false;
layout(constant_id = 1) const bool CRESTED = false;
layout(constant_id = 2) const int SAMPLES = 1;

#ifdef MULTISAMPLED
layout(binding = 2) uniform sampler2DMS depths;

// The nearest sample counts, so a near thing keeps its soft edge.
float depthAt(ivec2 pixel) {
    float nearest = 1.0;
    for (int i = 0; i < SAMPLES; i++) nearest = min(nearest, texelFetch(depths, pixel, i).r);
    return nearest;
}
#else
layout(binding = 2) uniform sampler2D depths;

float depthAt(ivec2 pixel) {
    return texelFetch(depths, pixel, 0).r;
}
#endif

struct Displacement {
    vec2 offset;
    float glow;
    float clearDepth; // the least of the waves that move the pixel
};

const Displacement NO_DISPLACEMENT = Displacement(vec2(0.0), 0.0, 1.0);

vec2 inFrameHeights(vec2 pixelCentre) {
    return pixelCentre / rings.framePixels * vec2(rings.aspect, 1.0);
}

// Clears the highest bit that is set, and returns its number.
int popBit(inout uint mask) {
    int bit = findMSB(mask);
    mask ^= 1u << bit;
    return bit;
}

// A dozen rings may cross one pixel, so this has no branch, and one root and one sine.
void addWave(inout Displacement sum, Wave wave, vec2 place, float depth) {
    vec2 toCentre = wave.at - place;
    // The least r is far below a pixel, and above the rounding error at the very centre.
    float squared = max(dot(toCentre, toCentre), 1e-9), overR = inversesqrt(squared), r = squared * overR;
    float band = clamp(rings.width - abs(wave.radius - r), 0.0, 1.0);
    float behind = ANCHORED ? smoothstep(wave.clearDepth, wave.fullDepth, depth) : 1.0;
    sum.offset += toCentre * (overR * wave.strength * band * behind * sineOfTurns(rings.turns * r + wave.turns));

    if (CRESTED) {
        float peak = max(1.0 - 4.0 * abs(wave.radius - r) / max(rings.width, 1e-6), 0.0);
        sum.glow += wave.crest * peak * peak * behind;
    }
    if (ANCHORED && band * behind > 0.0) sum.clearDepth = min(sum.clearDepth, wave.clearDepth);
}
