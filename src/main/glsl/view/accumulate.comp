#version 450
// Temporal anti-aliasing. Each frame is drawn a different fraction of a pixel aside, and is mixed into those before it.
#include "view/frame_alpha.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D frame;
layout(binding = 1) uniform sampler2D depth;
layout(binding = 2) uniform sampler2D history;
layout(binding = 3, rgba16f) uniform writeonly image2D nextHistory;
layout(binding = 4, rgba16f) uniform writeonly image2D result;

layout(push_constant) uniform Blend {
    mat4 lastClipFromClip;
    vec2 jitter;  // pixels
    float share;  // of this frame in the result, at the least
    bool isLater; // than the history; otherwise it shows the same moment
} blend;

const float MOVING_SHARE = 0.75;

// A Catmull-Rom filter, without which the history would blur a little more with every frame that the camera moves.
// Bilinear samples between the middle texels, and leaving out the corners, make five samples of its sixteen.
vec4 historyAt(vec2 pixel) {
    vec2 size = vec2(imageSize(result)), t = fract(pixel - 0.5), s = 1.0 - t;
    vec2 before = -0.5 * t * s * s, after = -0.5 * t * t * s, middle = 1.0 - before - after;
    vec2 second = pixel - t, between = second + t * (0.5 + t * (2.0 - 1.5 * t)) / middle;
    vec4 weights = vec4(before.x, after.x, before.y, after.y) * middle.yyxx, centre = textureLod(history, between / size, 0.0);
    vec3 sum = middle.x * middle.y * centre.rgb
        + weights.x * textureLod(history, vec2(second.x - 1.0, between.y) / size, 0.0).rgb
        + weights.y * textureLod(history, vec2(second.x + 2.0, between.y) / size, 0.0).rgb
        + weights.z * textureLod(history, vec2(between.x, second.y - 1.0) / size, 0.0).rgb
        + weights.w * textureLod(history, vec2(between.x, second.y + 2.0) / size, 0.0).rgb;
    return vec4(max(sum / (middle.x * middle.y + dot(weights, vec4(1.0))), 0.0), centre.a);
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy), size = imageSize(result);
    if (any(greaterThanEqual(texel, size))) return;

    // The nine samples nearest to this pixel's middle give its light, and the range in which the history is believed.
    vec4 filtered = vec4(0.0);
    vec3 mean = vec3(0.0), meanSquare = vec3(0.0);
    float nearest = 1.0, moving = 0.0;
    for (int i = 0; i < 9; i++) {
        ivec2 offset = ivec2(i % 3, i / 3) - 1, other = clamp(texel + offset, ivec2(0), size - 1);
        vec4 seen = texelFetch(frame, other, 0);
        vec2 away = offset - blend.jitter;
        float weight = exp(-4.0 * dot(away, away));
        filtered += weight * vec4(seen.rgb, 1.0);
        moving += moves(seen) ? 1.0 / 9.0 : 0.0;
        mean += seen.rgb / 9.0;
        meanSquare += seen.rgb * seen.rgb / 9.0;
        nearest = min(nearest, texelFetch(depth, other, 0).r);
    }
    vec4 mixed = vec4(filtered.rgb / filtered.a, moving);

    if (blend.share < 1.0 && !blend.isLater) {
        mixed = mix(texelFetch(history, texel, 0), mixed, blend.share);
    } else if (blend.share < 1.0) {
        vec4 clip = blend.lastClipFromClip * vec4(2.0 * (texel + 0.5) / size - 1.0, nearest, 1.0);
        vec2 then = 0.5 + 0.5 * clip.xy / clip.w;
        if (clip.w > 0.0 && then == clamp(then, 0.0, 1.0)) {
            vec4 past = historyAt(then * size);
            vec3 spread = 1.75 * sqrt(max(meanSquare - mean * mean, 0.0)) + 0.02 * mean;
            float changing = smoothstep(0.6, 1.0, max(mixed.a, past.a));
            mixed.rgb = mix(clamp(past.rgb, mean - spread, mean + spread), mixed.rgb, max(blend.share, MOVING_SHARE * changing));
        }
    }
    if (any(isnan(mixed)) || any(isinf(mixed))) mixed = vec4(0.0); // one bad sample would otherwise spread for ever
    imageStore(nextHistory, texel, mixed);
    imageStore(result, texel, vec4(mixed.rgb, 1.0));
}
