#version 450
// As resolve.comp, for a frame that keeps its alpha. A sample that has a depth is covered whole, whatever alpha it was
// drawn with: a wing's edge has used its alpha to choose the samples.

layout(local_size_x = 16, local_size_y = 8) in;
layout(constant_id = 0) const int SAMPLES = 4;

layout(binding = 0) uniform sampler2DMS samples;
layout(binding = 1, rgba16f) uniform writeonly image2D resolved;
layout(binding = 2) uniform sampler2DMS depth;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(pixel, imageSize(resolved)))) return;

    vec4 sum = vec4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        vec4 light = texelFetch(samples, pixel, i);
        sum += vec4(light.rgb, texelFetch(depth, pixel, i).r < 1.0 ? 1.0 : light.a);
    }
    imageStore(resolved, pixel, sum / SAMPLES);
}
