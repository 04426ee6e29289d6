#version 450
// Averages the samples of each pixel. Weighting them by inverse brightness keeps one very bright sample from
// swamping the rest, which would leave edges against a highlight jagged.

layout(local_size_x = 16, local_size_y = 8) in;
layout(constant_id = 0) const int SAMPLES = 4;

layout(binding = 0) uniform sampler2DMS samples;
layout(binding = 1, rgba16f) uniform writeonly image2D resolved;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(pixel, imageSize(resolved)))) return;

    vec4 sum = vec4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        vec3 light = texelFetch(samples, pixel, i).rgb;
        sum += vec4(light, 1.0) / max(1.0, max(light.r, max(light.g, light.b)));
    }
    imageStore(resolved, pixel, sum / sum.a);
}
