// Moves where the finished picture is sampled, by the sum of all live shockwaves.
// The shader that includes this defines depthAt, since GLSL has no one type for images with and without multisampling.
#include "distortion/waves.glsl"
#include "include/srgb.glsl"
#include "include/trig.glsl"

layout(constant_id = 0) const bool ANCHORED = false;
layout(constant_id = 2) const bool LINEAR = false; // the picture reads as linear light, not as sRGB
layout(constant_id = 3) const bool CRESTED = false;

layout(binding = 0) uniform sampler2D picture;

layout(location = 0) flat in uint crossing;
layout(location = 0) out vec4 color;

// The picture at a pixel's offset. What lies in front of the anchors stays where it is, and is not copied elsewhere.
vec4 pulled(vec2 pixel, vec2 offset, float clearDepth) {
    if (ANCHORED) {
        ivec2 size = textureSize(picture, 0);
        if (depthAt(clamp(ivec2((pixel + offset) * size), ivec2(0), size - 1)) < clearDepth) offset = vec2(0.0);
    }
    return textureLod(picture, pixel + offset, 0.0);
}

void main() {
    vec2 pixel = gl_FragCoord.xy / textureSize(picture, 0), stretch = vec2(rings.aspect, 1.0);
    float depth = ANCHORED && crossing != 0 ? depthAt(ivec2(gl_FragCoord.xy)) : 1.0;

    // A dozen rings may cross one pixel, so this loop has no branch, and one root and one sine for each.
    vec2 place = pixel * stretch, offset = vec2(0.0);
    float glow = 0.0, clearDepth = 1.0;
    for (int first = 0; first < rings.count; first += 32) {
        for (uint left = crossing; left != 0;) {
            int bit = findMSB(left);
            left ^= 1u << bit;
            Wave wave = waves[first + bit];
            vec2 toCentre = wave.at - place;
            // The least r is far below a pixel, and above the rounding error at the very centre.
            float squared = max(dot(toCentre, toCentre), 1e-9), overR = inversesqrt(squared), r = squared * overR;
            float band = clamp(rings.width - abs(wave.radius - r), 0.0, 1.0);
            float behind = ANCHORED ? smoothstep(wave.clearDepth, wave.fullDepth, depth) : 1.0;
            offset += toCentre * (overR * wave.strength * band * behind * sineOfTurns(rings.turns * r + wave.turns));

            if (CRESTED) {
                float peak = max(1.0 - 4.0 * abs(wave.radius - r) / max(rings.width, 1e-6), 0.0);
                glow += wave.crest * peak * peak * behind;
            }
            if (ANCHORED && band * behind > 0.0) clearDepth = min(clearDepth, wave.clearDepth);
        }
    }
    if (offset == vec2(0.0)) {
        color = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    } else {
        offset /= stretch;
        color = pulled(pixel, offset, clearDepth);
        if (rings.fringe > 0.0) {
            color.r = pulled(pixel, offset * (1.0 - rings.fringe), clearDepth).r;
            color.b = pulled(pixel, offset * (1.0 + rings.fringe), clearDepth).b;
        }
    }
    if (glow > 0.0) {
        vec3 brighter = mix(LINEAR ? srgbFromLinear(color.rgb) : color.rgb, vec3(1.0), min(glow, 1.0));
        color.rgb = LINEAR ? max(linearFromSrgb(brighter), color.rgb) : brighter;
    }
}
