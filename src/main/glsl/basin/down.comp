#version 450
// One level on the way down: blurs the potential, takes its weighted Laplacian, blurs again and halves.
// An invocation makes one block of 2 by 2 cells and their parent.
#include "basin/window.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(constant_id = 0) const bool FINEST = false;
// Weights the field itself instead of its Laplacian, which spreads displaced water over about a depth.
layout(constant_id = 1) const bool SPREADS = false;

layout(binding = 3) uniform sampler2D field;
layout(binding = 4) uniform sampler2D weightXImage;
layout(binding = 5) uniform sampler2D weightYImage;
layout(binding = 6) uniform sampler2D twistImage;
layout(binding = 7) uniform sampler2D cellWeightImage; // of the detail; of the field if SPREADS
layout(binding = 8, r32f) uniform writeonly image2D term;
layout(binding = 9, r32f) uniform writeonly image2D parent;
layout(binding = 10, rgba32f) uniform writeonly image2D detailOut;

layout(push_constant) uniform Descent {
    float scale; // from this level's weights to metres
} descent;

// What flows out of the middle block's cells. The twist round each corner makes the result the same in all directions.
vec4 outflow(float smoothed[CELLS], ivec2 block, bool even) {
    float weightX[CELLS], weightY[CELLS], twist[CELLS];
    vec4 ownX = texelFetch(weightXImage, block + 1, 0), ownY = texelFetch(weightYImage, block + 1, 0);
    vec4 ownTwist = texelFetch(twistImage, block + 1, 0);
    [[unroll]] for (int i = 0; i < 4; i++) {
        ivec2 other = ivec2(i & 1, i >> 1);
        bool same = even || i == 3;
        put(weightX, blockStart(other.x, other.y), same ? ownX : texelFetch(weightXImage, block + other, 0));
        put(weightY, blockStart(other.x, other.y), same ? ownY : texelFetch(weightYImage, block + other, 0));
        put(twist, blockStart(other.x, other.y), same ? ownTwist : texelFetch(twistImage, block + other, 0));
    }
    [[unroll]] for (int y = 1; y < 4; y++) {
        [[unroll]] for (int x = 1; x < 4; x++) {
            vec4 corner = take(smoothed, y * SIDE + x);
            twist[y * SIDE + x] *= (corner.x - corner.y) - (corner.z - corner.w);
        }
    }
    vec4 centre = take(smoothed, MIDDLE);
    return take(weightX, MIDDLE) * (centre - take(smoothed, MIDDLE + 1))
         + take(weightX, MIDDLE - 1) * (centre - take(smoothed, MIDDLE - 1))
         + take(weightY, MIDDLE) * (centre - take(smoothed, MIDDLE + SIDE))
         + take(weightY, MIDDLE - SIDE) * (centre - take(smoothed, MIDDLE - SIDE))
         - (take(twist, MIDDLE) - take(twist, MIDDLE - 1))
         + (take(twist, MIDDLE - SIDE) - take(twist, MIDDLE - SIDE - 1));
}

void main() {
    ivec2 block = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(2 * block, imageSize(term)))) return;
    bool even = loadShape(block);
    float values[CELLS];
    [[unroll]] for (int y = 0; y < 3; y++) {
        [[unroll]] for (int x = 0; x < 3; x++) put(values, blockStart(x, y), gather(field, 2 * (block + ivec2(x, y) - 1)));
    }
    vec4 raw = take(values, MIDDLE);
    blur(values, passY, SIDE);
    blur(values, passX, 1);

    vec4 cellWeight = descent.scale * texelFetch(cellWeightImage, block + 1, 0);
    vec4 result = SPREADS ? cellWeight * take(values, MIDDLE)
                          : descent.scale * outflow(values, block, even) / max(abs(take(water, MIDDLE)), 1e-9);
    if (FINEST) {
        // What the blur removed has a term of its own, which moves the shortest waves.
        vec4 detail = SPREADS ? vec4(0.0) : cellWeight * (raw - take(values, MIDDLE));
        imageStore(detailOut, block, detail);
        result -= detail;
    }
    [[unroll]] for (int i = 0; i < 4; i++) imageStore(term, 2 * block + ivec2(i & 1, i >> 1), vec4(result[i]));

    blur(values, passY, SIDE);
    blur(values, passX, 1);
    vec4 joined = joinedWater(MIDDLE);
    imageStore(parent, block, vec4(sum(joined * take(values, MIDDLE)) / max(sum(joined), 1e-9)));
}
