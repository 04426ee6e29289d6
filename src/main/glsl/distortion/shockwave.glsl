// Moves where the finished picture is sampled, by the sum of all live shockwaves.
#include "distortion/displacement.glsl"
#include "include/srgb.glsl"

layout(constant_id = 3) const bool LINEAR = false;      // the picture reads as linear light, not as sRGB
layout(constant_id = 4) const bool PRECOMPUTED = false; // displace.comp has summed the waves

layout(binding = 3) uniform sampler2D picture;
layout(binding = 4) uniform sampler2D displacements;

layout(location = 0) flat in int firstWord; // of this tile's mask,
layout(location = 1) flat in uint firstMask; // and its value, which is all there is up to 32 waves
layout(location = 0) out vec4 color;

Displacement displacementHere() {
    if (PRECOMPUTED) {
        vec4 texel = texelFetch(displacements, ivec2(gl_FragCoord.xy), 0);
        return Displacement(texel.xy, CRESTED ? texel.z : 0.0, texel.w);
    }
    bool crossed = firstMask != 0 || rings.wordsPerTile > 1;
    float depth = ANCHORED && crossed ? depthAt(ivec2(gl_FragCoord.xy)) : 1.0;
    vec2 place = inFrameHeights(gl_FragCoord.xy);
    Displacement sum = NO_DISPLACEMENT;
    for (uint mask = firstMask; mask != 0;) addWave(sum, waves[popBit(mask)], place, depth);
    for (int word = 1; word < rings.wordsPerTile; word++) {
        for (uint mask = masks[firstWord + word]; mask != 0;) addWave(sum, waves[32 * word + popBit(mask)], place, depth);
    }
    return sum;
}

// The picture at an offset. What lies in front of the anchors stays where it is, and is not copied elsewhere.
vec4 pictureAt(vec2 offset, float clearDepth) {
    vec2 uv = gl_FragCoord.xy / rings.framePixels;
    if (ANCHORED) {
        ivec2 size = ivec2(rings.framePixels);
        if (depthAt(clamp(ivec2((uv + offset) * size), ivec2(0), size - 1)) < clearDepth) offset = vec2(0.0);
    }
    return textureLod(picture, uv + offset, 0.0);
}

void main() {
    Displacement sum = displacementHere();
    if (sum.offset == vec2(0.0)) {
        color = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    } else {
        vec2 offset = sum.offset / vec2(rings.aspect, 1.0);
        color = pictureAt(offset, sum.clearDepth);
        if (rings.fringe > 0.0) {
            color.r = pictureAt(offset * (1.0 - rings.fringe), sum.clearDepth).r;
            color.b = pictureAt(offset * (1.0 + rings.fringe), sum.clearDepth).b;
        }
    }
    if (sum.glow > 0.0) {
        vec3 brighter = mix(LINEAR ? srgbFromLinear(color.rgb) : color.rgb, vec3(1.0), min(sum.glow, 1.0));
        color.rgb = LINEAR ? max(linearFromSrgb(brighter), color.rgb) : brighter;
    }
}
