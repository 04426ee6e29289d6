#version 450
// Sums the water beneath one part of one body, for felt.glsl to fit a plane to. Also clears the fixed-point pressures.
#include "body/step.glsl"
#include "body/land.glsl"
#include "body/placed.glsl"
#include "body/column.glsl"
#include "body/total.glsl"

layout(binding = 5) uniform sampler2D heights;
layout(binding = 6) uniform sampler2D rises;
layout(binding = 7) uniform sampler2D potentials;
layout(binding = 8) uniform sampler2D pressures;
layout(binding = 9, r32ui) uniform writeonly uimage2D sums;
// First a sphere for each slot, which holds all that its body can reach in this sub-step; then the sums of each part.
layout(binding = 10) writeonly buffer Moments { vec4 moments[]; };

float headAt(ivec2 cell) {
    return texelFetch(heights, cell, 0).r + texelFetch(pressures, cell, 0).r;
}

// The blurred surface: its slope along x and z, then its height.
vec3 surfaceAt(ivec2 cell, float share) {
    float here = headAt(cell);
    vec3 surface = vec3(0.0, 0.0, here);
    for (int i = 0; i < 9; i++) {
        ivec2 offset = ivec2(i % 3, i / 3) - 1;
        float change = blurWeight(cell, share, offset) * (headAt(withinGrid(cell + offset)) - here);
        surface += change * vec3(2.0 * vec2(offset) / sub.cell, 1.0);
    }
    return surface;
}

// The mean of the flows through a cell's faces, of which the closed ones have none.
vec2 flowAt(ivec2 cell) {
    vec2 flow = vec2(0.0);
    for (int axis = 0; axis < 2; axis++) {
        ivec2 before = withinGrid(cell - ivec2(1 - axis, axis)), after = withinGrid(cell + ivec2(1 - axis, axis));
        float here = texelFetch(potentials, cell, 0).r;
        flow[axis] = texelFetch(cells, cell, 0)[1 + axis] * (texelFetch(potentials, after, 0).r - here)
                   + texelFetch(cells, before, 0)[1 + axis] * (here - texelFetch(potentials, before, 0).r);
    }
    return flow / (2.0 * sub.cell);
}

void main() {
    Placed body = placed(slotOfPart());
    Region region = regionOf(body, 1.5 * cellWidth(), 1);
    vec4 sum[TERMS] = vec4[](vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0));
    for (int index = firstCellOfPart(body); index < region.cells; index += cellStride(body)) {
        ivec2 cell = cellOf(region, index);
        if (isLand(cell)) sum[5].y++;
        float share = shareAt(cell);
        if (share == 0.0) continue;
        imageStore(sums, cell, uvec4(0));

        vec2 xz = worldOfCell(cell), at = (xz - body.motion.position.xz) / cellWidth();
        vec3 surface = surfaceAt(cell, share);
        float rise = texelFetch(rises, cell, 0).r;
        float head = surface.z + dashpotSeconds() * rise + headBeside(body, xz);
        surface.xy += body.motion.sea.yz;
        Column column = columnAt(body, xz, head, 0.0);
        if (column.whole <= 0.0) continue;

        // A little of the whole column, so that a body in the air or under water has weights too.
        float outline = 0.01 * column.whole / body.reach.y;
        float plane = share * (column.waterplane + outline), bulk = share * (column.immersed / body.reach.y + 0.01 * outline);
        sum[0] += plane * vec4(at, head, 1.0);
        sum[1] += plane * vec4(at * at, at.x * at.y, rise);
        sum[2] += plane * vec4(at * head, surface.xy);
        sum[3] += bulk * vec4(at, at.x * surface.y - at.y * surface.x, 1.0);
        sum[4] += bulk * vec4(surface.xy, flowAt(cell));
    }
    uint lane = gl_LocalInvocationIndex;
    for (uint term = 0; term < TERMS; term++) terms[term][lane] = sum[term];
    sumTerms(TERMS);
    if (lane < TERMS) moments[sub.count + gl_WorkGroupID.x * TERMS + lane] = totals[lane];
    if (firstCellOfPart(body) == 0) moments[slotOfPart()] = vec4(body.motion.position.xyz, body.form.halfSize.w + travelOf(body));
}
