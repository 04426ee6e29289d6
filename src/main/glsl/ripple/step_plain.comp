#version 450
// One step of the classic solver, written the obvious way: one cell a texel, one cell an invocation.
// The new heights replace `before`, which each invocation alone reads; the two images then swap roles.
#include "ripple/rule.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(constant_id = 0) const bool MASKED = false;
layout(constant_id = 1) const bool WRAPS = false;

layout(binding = 0, r32f) uniform readonly image2D now;
layout(binding = 1, r32f) uniform readonly image2D before;
layout(binding = 2, r32f) uniform writeonly image2D next;
layout(binding = 3) uniform sampler2D mask;

layout(push_constant) uniform WaveStep {
    float damping;
} wave;

// Repeating the border cell gives zero slope there, so waves reflect.
float heightAt(ivec2 cell) {
    ivec2 size = imageSize(now);
    return imageLoad(now, WRAPS ? (cell + size) % size : clamp(cell, ivec2(0), size - 1)).r;
}

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(cell, imageSize(now)))) return;

    precise vec4 sides = vec4(heightAt(cell - ivec2(1, 0)) + heightAt(cell + ivec2(1, 0)));
    precise vec4 ends = vec4(heightAt(cell - ivec2(0, 1)) + heightAt(cell + ivec2(0, 1)));
    vec4 older = imageLoad(before, cell);
    imageStore(next, cell, MASKED ? nextHeights(sides, ends, older, wave.damping, texelFetch(mask, cell, 0))
                                  : nextHeights(sides, ends, older, wave.damping));
}
