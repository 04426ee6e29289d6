#version 450
// Turns linear light into the finished picture. This is the one place where sRGB is encoded: later passes move
// encoded values between UNORM images.
#include "include/noise.glsl"
#include "include/srgb.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(constant_id = 0) const bool KEEPS_ALPHA = false;
layout(constant_id = 1) const bool BLOOMS = false;
layout(constant_id = 2) const bool SHARPENS = false;

layout(binding = 0) uniform sampler2D light;
layout(binding = 1) uniform sampler2D glow;
layout(binding = 2, rgba8) uniform writeonly image2D picture;

layout(push_constant) uniform Response {
    float exposure; // 0 passes light through with no tone mapping
    float bloom;    // the share of all light that the lens spreads
    float sharpening;
} response;

// An S-curve on each channel: a slight toe, and a shoulder that never clips. A little of each channel leaks into
// the others, so that very bright colours go white, as on film.
vec3 toneMap(vec3 linear) {
    vec3 x = pow(max(mix(linear, vec3(dot(linear, vec3(1.0 / 3.0))), 0.03), 1e-6), vec3(1.22));
    return x / sqrt(x * x + 0.22 * x + 0.3);
}

// The light with its alpha divided out. A clear pixel takes the colour of those near it, so that whoever filters the
// picture or halves its colour's resolution mixes no black into an edge.
vec4 straight(ivec2 pixel) {
    vec4 here = texelFetch(light, pixel, 0), sum = here;
    for (int i = 0; here.a < 0.002 && i < 25; i++) {
        ivec2 offset = ivec2(i % 5, i / 5) - 2;
        sum += texelFetch(light, clamp(pixel + offset, ivec2(0), imageSize(picture) - 1), 0) / (1.0 + 4.0 * dot(vec2(offset), vec2(offset)));
    }
    return vec4(sum.rgb / max(sum.a, 1e-5), here.a);
}

// An unsharp mask, as a factor. It is limited, so that a glint gets no dark ring.
float sharpened(ivec2 pixel, float own) {
    float around = 0.0;
    for (int i = 0; i < 4; i++) {
        ivec2 offset = (2 * (i & 1) - 1) * ivec2(i >> 1, 1 - (i >> 1));
        around += 0.25 * texelFetch(light, clamp(pixel + offset, ivec2(0), imageSize(picture) - 1), 0).g;
    }
    return 1.0 + response.sharpening * clamp((own - around) / (around + 1e-4), -0.3, 0.3);
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(pixel, imageSize(picture)))) return;
    vec4 seen = KEEPS_ALPHA ? straight(pixel) : vec4(texelFetch(light, pixel, 0).rgb, 1.0);
    vec3 color = seen.rgb;
    float dither = 0.0;
    if (response.exposure > 0.0) {
        vec2 uv = (pixel + 0.5) / imageSize(picture);
        if (SHARPENS) color *= sharpened(pixel, color.g);
        if (BLOOMS) color = mix(color, textureLod(glow, uv, 0.0).rgb, response.bloom);
        float vignette = 1.0 - 0.55 * dot(uv - 0.5, uv - 0.5);
        color = toneMap(color * response.exposure * vignette);
        dither = (hash4(pixel).x - 0.5) / 255.0;
    }
    imageStore(picture, pixel, vec4(srgbFromLinear(color) + dither, seen.a));
}
