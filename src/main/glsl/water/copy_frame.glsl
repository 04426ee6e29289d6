// Copies a frame's colour and depth into the one image that frame_texel.glsl describes. SAMPLER is their type.
#include "include/srgb.glsl"
#include "include/view.glsl"
#include "water/frame_texel.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(constant_id = 0) const int SAMPLES = 1;
layout(constant_id = 1) const bool REVERSED_DEPTH = false;
layout(constant_id = 2) const bool HOLDS_SRGB = false;

layout(binding = 1) uniform SAMPLER color;
layout(binding = 2) uniform SAMPLER depth;
layout(binding = 3, rgba16f) uniform writeonly image2D copy;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(pixel, imageSize(copy)))) return;

    // At an edge, the farthest sample is the one that the water covers.
    int farthest = 0;
    float z = texelFetch(depth, pixel, 0).r;
    for (int i = 1; i < SAMPLES; i++) {
        float other = texelFetch(depth, pixel, i).r;
        if (REVERSED_DEPTH ? other < z : other > z) {
            farthest = i;
            z = other;
        }
    }
    if (z == (REVERSED_DEPTH ? 0.0 : 1.0)) {
        imageStore(copy, pixel, vec4(0.0, 0.0, 0.0, -BOTTOMLESS));
        return;
    }
    vec3 light = texelFetch(color, pixel, farthest).rgb;
    vec4 point = view.worldFromClip * vec4(2.0 * (pixel + 0.5) / imageSize(copy) - 1.0, z, 1.0);
    imageStore(copy, pixel, vec4(HOLDS_SRGB ? linearFromSrgb(light) : light, clamp(point.y / point.w, -BOTTOMLESS, BOTTOMLESS)));
}
