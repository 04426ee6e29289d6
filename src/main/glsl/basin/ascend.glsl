// One level on the way up: the exact transpose of down.comp.
#include "basin/window.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(constant_id = 0) const bool COARSEST = false;
layout(binding = 3) uniform sampler2D term;
layout(binding = 4) uniform sampler2D parent; // the coarser levels' rise times the parent's water

// The rise of a block's cells, from this level and all coarser ones.
vec4 ascend(ivec2 block) {
    loadShape(block);
    float values[CELLS];
    ivec2 last = textureSize(parent, 0) - 1;
    [[unroll]] for (int y = 0; y < 3; y++) {
        [[unroll]] for (int x = 0; x < 3; x++) {
            vec4 joined = joinedWater(blockStart(x, y));
            float flow = COARSEST ? 0.0 : texelFetch(parent, clamp(block + ivec2(x, y) - 1, ivec2(0), last), 0).r;
            float rise = 4.0 * flow / max(sum(joined), 1e-9);
            put(values, blockStart(x, y), mix(vec4(0.0), vec4(rise), greaterThan(joined, vec4(0.0))));
        }
    }
    blur(values, passX, 1);
    blur(values, passY, SIDE);
    [[unroll]] for (int y = 0; y < 2; y++) {
        [[unroll]] for (int x = 0; x < 2; x++) {
            int first = blockStart(x, y) + SIDE + 1;
            put(values, first, take(values, first) + gather(term, 2 * (block + ivec2(x, y)) - 1));
        }
    }
    blur(values, passX, 1);
    blur(values, passY, SIDE);
    return take(values, MIDDLE);
}
