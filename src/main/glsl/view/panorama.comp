#version 450
// Turns an equirectangular picture of the sky into the sky map.
#include "include/srgb.glsl"
#include "view/sky_map.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(constant_id = 0) const bool HOLDS_SRGB = false;
layout(binding = 0) uniform sampler2D panorama;
layout(binding = 1, rgba16f) uniform writeonly image2D sky;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(sky)))) return;
    vec3 direction = skyDirection((texel + 0.5) / imageSize(sky));
    vec2 uv = vec2(0.5 + atan(direction.x, -direction.z) / radians(360.0), acos(clamp(direction.y, 0.0, 1.0)) / radians(180.0));
    vec3 light = textureLod(panorama, uv, 0.0).rgb;
    imageStore(sky, texel, vec4(HOLDS_SRGB ? linearFromSrgb(light) : light, 1.0));
}
