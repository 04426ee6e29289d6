#version 450
// Short wind waves on a square that repeats, and the pattern of foam.
// Texel: r = how early foam appears there, from 0 to 1; gb = slope; a = that slope squared, as in a surface map.
#include "include/noise.glsl"
#include "include/trig.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0, rgba16f) uniform writeonly image2D fine;

layout(push_constant) uniform Breeze {
    vec2 downwind;
    float tileMetres;
    float slope; // root mean square
    float loopShare;
} breeze;

const int WAVES = 40;
const float LOOP_SECONDS = 64.0;

// Foam drains into the walls between bubbles. This is the distance to the middle of the nearest of some such cells.
float cells(vec2 uv, int across) {
    vec2 at = uv * float(across);
    float nearest = 1.0;
    for (int i = 0; i < 4; i++) {
        ivec2 cell = ivec2(floor(at + 0.5)) + ivec2(i & 1, i >> 1) - 1;
        nearest = min(nearest, distance(at, vec2(cell) + 0.15 + 0.7 * hash4((cell + across) % across + across).xy));
    }
    return nearest;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(fine)))) return;
    vec2 uv = (texel + 0.5) / imageSize(fine), slope = vec2(0.0);
    for (int i = 0; i < WAVES; i++) {
        vec4 chance = hash4(ivec2(i, 7));
        float across = 4.0 * pow(float(imageSize(fine).x) / 24.0, (float(i) + 0.5) / float(WAVES));
        vec2 turn = unitVector(2.6 * (fract(0.618034 * float(i)) - 0.5));
        vec2 whole = round(across * mat2(breeze.downwind, -breeze.downwind.y, breeze.downwind.x) * turn);
        float k = 2.0 * PI * length(whole) / breeze.tileMetres;
        float cycles = round(sqrt(9.81 * k + 7.3e-5 * k * k * k) * LOOP_SECONDS / (2.0 * PI));
        slope += normalize(whole) * sineOfTurns(dot(whole, uv) - fract(cycles * breeze.loopShare) + chance.x);
    }
    slope *= breeze.slope / sqrt(float(WAVES));
    float lace = 0.5 * cells(uv, 7) + 0.45 * cells(uv, 19) + 0.3 * cells(uv, 47);
    imageStore(fine, texel, vec4(lace, slope, dot(slope, slope)));
}
