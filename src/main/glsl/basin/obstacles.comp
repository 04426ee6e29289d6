#version 450
// Cuts the obstacles out of the bed's cells, finds the water that moving ones displace, and fills cells that have
// just been uncovered.
#extension GL_EXT_control_flow_attributes : require
#include "basin/cells.glsl"
#include "basin/obstacle.glsl"
#include "basin/region.glsl"
#include "basin/totals.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 1) readonly buffer Obstacles { Placed obstacles[]; };
layout(binding = 2) readonly buffer Lists { int lists[]; }; // where each tile's list starts, then the lists
layout(binding = 3) readonly buffer Before { Totals before; };
layout(binding = 4) uniform sampler2D oldShare;
layout(binding = 5) uniform sampler2D oldHeight;
layout(binding = 6) uniform sampler2D oldPotential;
layout(binding = 7, rgba32f) uniform writeonly image2D cellsOut;
layout(binding = 8, r32f) uniform writeonly image2D displacedOut; // as a share of the depth
layout(binding = 9, r32f) uniform writeonly image2D heightOut;
layout(binding = 10, r32f) uniform writeonly image2D potentialOut;

layout(push_constant) uniform Cut {
    Region region;
    vec2 cellMetres;
    int tileCells;
} cut;

const ivec2 AROUND[4] = ivec2[](ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0), ivec2(0, -1));

// What some obstacles leave of a cell, of its four neighbours, and of the faces between.
struct Clearance {
    float own;
    vec4 around;
    vec4 open;
};

Clearance clearanceOf(Placed obstacle, vec2 point) {
    Clearance clear;
    clear.own = clearShare(obstacle, point, cut.cellMetres);
    [[unroll]] for (int i = 0; i < 4; i++) {
        vec2 next = point + vec2(AROUND[i]) * cut.cellMetres;
        clear.around[i] = clearShare(obstacle, next, cut.cellMetres);
        clear.open[i] = float(!crosses(obstacle, toLocal(obstacle.now, point), toLocal(obstacle.now, next),
                                       min(cut.cellMetres.x, cut.cellMetres.y)));
    }
    return clear;
}

Clearance both(Clearance a, Clearance b) {
    return Clearance(min(a.own, b.own), min(a.around, b.around), min(a.open, b.open));
}

// In steps that a half float holds exactly. A sliver becomes land.
vec4 rounded(vec4 share) {
    return step(1.0 / 32.0, share) * round(share * 256.0) / 256.0;
}

vec4 passable(Clearance clear) {
    return clear.open * rounded(min(clear.around, clear.own));
}

// An uncovered cell takes the state of the water that lay beside the obstacle, or far inside it the mean state.
void refill(ivec2 cell, vec2 point, Placed obstacle) {
    float side = max(cut.cellMetres.x, cut.cellMetres.y);
    vec2 local = toLocal(obstacle.now, point);
    bool swept = obstacle.state == MOVED && crosses(obstacle, toLocal(obstacle.before, point), local, side);
    if (!swept && texelFetch(oldShare, cell, 0).r > 0.0) return;

    vec3 nearest = outline(obstacle, local);
    vec2 beside = local + nearest.yz * max(side - nearest.x, 0.0);
    ivec2 from = ivec2((obstacle.before.centre + turn(obstacle.before, beside)) / cut.cellMetres);
    from = clamp(from, ivec2(0), textureSize(cells, 0) - 1);
    float inside = max(-nearest.x, 0.0) / (obstacle.halfSize.y + obstacle.radius + side);
    float trust = sign(texelFetch(oldShare, from, 0).r) * (1.0 - smoothstep(0.0, 1.0, inside));
    float water = max(before.water, 1e-9);
    imageStore(heightOut, cell, vec4(mix(before.volume / water, texelFetch(oldHeight, from, 0).r, trust)));
    imageStore(potentialOut, cell, vec4(mix(before.potential / water, texelFetch(oldPotential, from, 0).r, trust)));
}

void main() {
    ivec2 cell;
    if (!locate(cut.region, cell)) return;
    vec2 point = (vec2(cell) + 0.5) * cut.cellMetres;
    vec4 bed = cellAt(cell), left = cellAt(cell - ivec2(1, 0)), above = cellAt(cell - ivec2(0, 1));
    Clearance still = Clearance(bed.x, vec4(cellAt(cell + AROUND[0]).x, cellAt(cell + AROUND[1]).x, left.x, above.x),
                                vec4(bed.yz, left.y, above.z));
    Clearance clear = still;

    ivec2 place = ivec2(gl_GlobalInvocationID.xy) / cut.tileCells;
    int tile = place.y * ((cut.region.right - cut.region.left - 1) / cut.tileCells + 1) + place.x;
    int changed = -1; // the nearest that has moved or gone
    float nearest = 1e30;
    for (int entry = lists[tile], end = lists[tile + 1]; entry < end; entry++) {
        Placed obstacle = obstacles[lists[entry]];
        Clearance one = clearanceOf(obstacle, point);
        if (obstacle.state != REMOVED) clear = both(clear, one);
        if (obstacle.state == STILL) still = both(still, one);
        float away = abs(outline(obstacle, toLocal(obstacle.now, point)).x);
        if (obstacle.state != STILL && away < nearest) {
            nearest = away;
            changed = lists[entry];
        }
    }

    vec4 water = rounded(vec4(clear.own, clear.around.xy, 0.0));
    vec2 open = sign(passable(clear).xy) * 0.5 * (water.x + water.yz);
    imageStore(cellsOut, cell, vec4(water.x, open, bed.w * sign(water.x)));

    float displaced = 0.0;
    if (changed >= 0 && water.x > 0.0) {
        Placed obstacle = obstacles[changed];
        vec2 local = toLocal(obstacle.now, point);
        vec2 moved = obstacle.now.centre - obstacle.before.centre + turn(obstacle.now, local) - turn(obstacle.before, local);
        vec4 blocked = passable(still) - passable(clear);
        displaced = dot(blocked.zw - blocked.xy, moved / cut.cellMetres) / water.x;
        refill(cell, point, obstacle);
    }
    imageStore(displacedOut, cell, vec4(displaced));
}
