// Moves where the finished picture is sampled, by the sum of all live shockwaves.
// The shader that includes this defines depthAt, since GLSL has no one type for images with and without multisampling.
#include "distortion/waves.glsl"
#include "include/srgb.glsl"

layout(constant_id = 0) const bool ANCHORED = false;
layout(constant_id = 2) const bool LINEAR = false; // the picture reads as linear light, not as sRGB

layout(binding = 0) uniform sampler2D picture;

layout(location = 0) flat in uint crossing;
layout(location = 0) out vec4 color;

const float TURN = 6.2831853;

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

    vec2 offset = vec2(0.0);
    float glow = 0.0, clearDepth = 1.0;
    for (uint left = crossing; left != 0; left &= left - 1) {
        for (int i = findLSB(left); i < rings.count; i += 32) {
            Wave wave = waves[i];
            vec2 toCentre = (wave.at - pixel) * stretch;
            float r = length(toCentre), fromRing = abs(wave.radius - r);
            float behind = ANCHORED ? smoothstep(wave.clearDepth, wave.fullDepth, depth) : 1.0;
            if (fromRing >= rings.width || behind == 0.0) continue;

            float angle = rings.frequency * r + wave.phase;
            angle -= TURN * round(angle / TURN); // sin is only accurate from -pi to pi
            float amount = wave.strength * sin(angle) * min(rings.width - fromRing, 1.0) * behind;
            // The lower bound on r is far below a pixel, and above the rounding error at the very centre.
            if (r > 1e-6) offset += toCentre / r * amount;

            float peak = max(1.0 - 4.0 * fromRing / rings.width, 0.0);
            glow += wave.crest * peak * peak * behind;
            clearDepth = min(clearDepth, wave.clearDepth);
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
