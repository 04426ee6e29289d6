#version 450
// Depth of field. A pixel gathers the light of those round it whose circle of confusion reaches it.
#include "include/noise.glsl"
#include "include/trig.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D light;
layout(binding = 1) uniform sampler2D depth;
layout(binding = 2, rgba16f) uniform writeonly image2D blurred;

// Both a thin lens's circle and a depth image are linear in one over the distance.
layout(push_constant) uniform Focus {
    float depth;
    float pixelsPerDepth;
    int frame;
} focus;

const int SAMPLES = 12;

// The circle's radius in pixels: negative before the focus.
float confusionAt(vec2 pixel) {
    return focus.pixelsPerDepth * (texelFetch(depth, clamp(ivec2(pixel), ivec2(0), imageSize(blurred) - 1), 0).r - focus.depth);
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(blurred)))) return;
    vec2 pixel = texel + 0.5;
    vec4 own = texelFetch(light, texel, 0);
    float confusion = confusionAt(pixel), turn = 2.0 * PI * fract(0.618034 * focus.frame);

    // What is nearer and more blurred spreads over this pixel, so the search widens to meet it.
    float reach = abs(confusion), probe = 0.004 * imageSize(blurred).y;
    for (int i = 0; i < 4; i++) reach = max(reach, -confusionAt(pixel + probe * unitVector(turn + 0.5 * PI * i)));

    vec4 sum = vec4(own.rgb, 1.0);
    for (int i = 0; reach > 0.4 && i < SAMPLES; i++) {
        float away = reach * sqrt((i + 0.5) / SAMPLES);
        vec2 other = pixel + away * unitVector(turn + 2.39996 * i);
        float theirs = confusionAt(other), radius = theirs > confusion ? min(abs(theirs), abs(confusion)) : abs(theirs);
        vec3 seen = mix(sum.rgb / sum.a, textureLod(light, other / imageSize(blurred), 0.0).rgb, clamp(2.0 * (radius - away) + 1.0, 0.0, 1.0));
        sum += vec4(seen, 1.0);
    }
    imageStore(blurred, texel, vec4(sum.rgb / sum.a, own.a));
}
