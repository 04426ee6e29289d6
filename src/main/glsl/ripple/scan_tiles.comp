#version 450
// Finds which of the tiles that are awake still hold a wave. A workgroup takes one, and stops at the first sign of
// one, so rough water costs next to nothing.
#include "ripple/sleep.glsl"

layout(local_size_x = 128) in;
layout(binding = 1) uniform sampler2D now;
layout(binding = 2) uniform sampler2D before;

layout(push_constant) uniform CalmLimit {
    float metres; // no higher than this is no wave
} calm;

shared bool disturbed;

void main() {
    ivec2 place = ivec2(gl_WorkGroupID.xy);
    if (sleep.tiles[tileIndex(place)].awake == 0) return;
    if (gl_LocalInvocationIndex == 0) disturbed = false;
    barrier();

    bool found = false;
    for (int i = int(gl_LocalInvocationIndex); i < texelsInTile() && !found; i += int(gl_WorkGroupSize.x)) {
        ivec2 texel = min(texelOf(place, i), textureSize(now, 0) - 1);
        vec4 limit = vec4(calm.metres);
        // Negated, so that a height that is not a number stays to be reported.
        found = !(all(lessThanEqual(abs(texelFetch(now, texel, 0)), limit))
                  && all(lessThanEqual(abs(texelFetch(before, texel, 0)), limit)));
    }
    if (found) disturbed = true;
    barrier();
    if (gl_LocalInvocationIndex == 0) sleep.tiles[tileIndex(place)].disturbed = uint(disturbed);
}
