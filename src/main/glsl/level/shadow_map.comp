#version 450
// Softens the sun's view of a level into the variance map that view/SunShadows.java describes.

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D casters; // r = height, g = its square in units, a = coverage
layout(binding = 1, rgba16f) uniform writeonly image2D shadowMap;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(shadowMap)))) return;
    vec2 size = vec2(imageSize(shadowMap)), uv = (texel + 0.5) / size;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) sum += 0.25 * textureLod(casters, uv + (vec2(i & 1, i >> 1) - 0.5) / size, 0.0).arg;
    sum *= 1.0 - smoothstep(0.47, 0.499, max(abs(uv.x - 0.5), abs(uv.y - 0.5))); // the map is clamped beyond its edge
    imageStore(shadowMap, texel, vec4(sum.xy, 1.0, sum.z));
}
