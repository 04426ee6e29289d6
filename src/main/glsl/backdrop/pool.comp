#version 450
// What lies round and under the classic water: a tiled pool sunk in a dark floor, found by casting a ray.
#include "include/view.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 1, rgba16f) uniform writeonly image2D pool;

// In lengths of the pond's longer side.
const float DEPTH = 0.1;
const float RIM = 0.035;
const float TILE = 1.0 / 16.0;

const vec3 NIGHT = vec3(0.006, 0.009, 0.016);

// 1 on a tile, darker in the joints. A joint fades as it becomes thinner than `blur`, a pixel's size in tiles.
float tiles(vec2 p, float blur) {
    vec2 joint = clamp((0.025 - abs(fract(p + 0.5) - 0.5)) / blur + 0.5, 0.0, 1.0) * min(1.0, 0.05 / blur);
    return 1.0 - 0.6 * max(joint.x, joint.y);
}

vec3 downwardRay(vec2 pixel) {
    vec3 ray = rayThrough(pixel / view.framePixels);
    return vec3(ray.x, min(ray.y, -1e-3), ray.z);
}

void main() {
    vec2 pixel = gl_GlobalInvocationID.xy + 0.5;
    if (any(greaterThan(pixel, view.framePixels))) return;
    float scale = max(view.pondMetres.x, view.pondMetres.y);
    vec2 halfPond = 0.5 * view.pondMetres / scale;
    vec3 eye = view.eye.xyz / scale, ray = downwardRay(pixel), right = downwardRay(pixel + vec2(1.0, 0.0)), below = downwardRay(pixel + vec2(0.0, 1.0));
    vec3 onFloor = eye - ray * eye.y / ray.y;
    float blur = 0.7 * eye.y * length(abs(right.xz / right.y - ray.xz / ray.y) + abs(below.xz / below.y - ray.xz / ray.y));
    vec2 beyond = abs(onFloor.xz) - halfPond;
    float outside = max(beyond.x, beyond.y);

    vec3 floorColor = mix(vec3(0.035, 0.045, 0.06), NIGHT, smoothstep(0.3, 1.6, length(onFloor.xz)));
    vec3 rimColor = vec3(0.52, 0.49, 0.43) * tiles(vec2(beyond.x > beyond.y ? onFloor.z : onFloor.x, TILE) / (2.0 * TILE), blur / (2.0 * TILE));
    vec3 shade = mix(rimColor, floorColor, clamp((outside - RIM) / blur + 0.5, 0.0, 1.0));

    float inside = clamp(0.5 - outside / blur, 0.0, 1.0);
    if (inside > 0.0) {
        vec2 toWalls = (halfPond - onFloor.xz * sign(ray.xz)) / max(abs(ray.xz), 1e-6);
        float toBed = -DEPTH / ray.y;
        float reach = min(toBed, min(toWalls.x, toWalls.y));
        vec3 hit = onFloor + ray * reach;
        vec2 onFace = reach == toBed ? hit.xz : reach == toWalls.x ? hit.zy : hit.xy;
        vec3 basin = vec3(0.10, 0.34, 0.46) * tiles(onFace / TILE, blur / TILE) * (reach == toBed ? 1.0 : 0.55);
        shade = mix(shade, basin, inside);
    }
    imageStore(pool, ivec2(pixel), vec4(shade, 1.0));
}
