#version 450
// Shades the water for every pixel of the frame, on a device whose fragment stage is far slower than its compute stage.
// Each finds its point of the surface by itself, and neighbours trade values in place of derivatives.

layout(local_size_x = 16, local_size_y = 8) in;

vec3 world;
vec2 pixel;
float mappedDepth;
#include "water/shading.glsl"
#include "water/surface_point.glsl"

layout(binding = 16, rgba16f) uniform writeonly image2D shaded;

shared vec2 traded[128];

vec4 gradient(vec2 value) {
    uint own = gl_LocalInvocationIndex;
    barrier();
    traded[own] = value;
    barrier();
    return vec4(traded[own | 1u] - traded[own & ~1u], traded[own | 16u] - traded[own & ~16u]);
}

vec4 filtered(sampler2D map, vec2 uv) {
    vec4 change = gradient(uv);
    return textureGrad(map, uv, change.xy, change.zw);
}

void main() {
    pixel = gl_GlobalInvocationID.xy + 0.5;
    vec3 ray = rayThrough(pixel / view.framePixels);
    ray /= max(-ray.y, 1e-3);
    ray.y = -1.0;

    // Each guess at the height gives a point, and so a better guess. A flatter ray takes smaller steps over a smoother
    // surface, or its guesses would swing ever wider.
    float spacing = view.pondMetres.x / 128.0 * max(1.0, 0.3 * length(ray)), height = 0.0;
    for (int guess = 0; guess < 4; guess++) {
        height = mix(height, surfaceHeight(farSurface, view.eye.xz + ray.xz * (view.eye.y - height), spacing), min(0.8, 4.0 / length(ray)));
    }
    world = view.eye.xyz + ray * (view.eye.y - height);
    mappedDepth = depthToMappedBed(world, view.pondMetres.x / 128.0);

    vec4 color = shade();
    if (all(lessThan(pixel, view.framePixels))) imageStore(shaded, ivec2(pixel), color);
}
