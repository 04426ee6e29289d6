#version 450
// Hands a coarse level's rise to the level below, as the volume that each cell gains.
#include "basin/ascend.glsl"

layout(binding = 5, r32f) uniform writeonly image2D flowOut;

void main() {
    ivec2 block = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(2 * block, imageSize(flowOut)))) return;
    vec4 flow = ascend(block);
    flow *= abs(take(water, MIDDLE));
    [[unroll]] for (int i = 0; i < 4; i++) imageStore(flowOut, 2 * block + ivec2(i & 1, i >> 1), vec4(flow[i]));
}
