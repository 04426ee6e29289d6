#version 450
// The cheap mesh: one flat quad a side, with both wings and the body painted on it. Every butterfly is an instance,
// and those that are near or out of view collapse to a point.
#include "butterfly/posture.glsl"

layout(binding = 3) readonly buffer LodMasks { uvec2 lodMasks[]; }; // see select_lod.comp

void main() {
    uint index = gl_InstanceIndex;
    if ((lodMasks[index / 32].y >> index % 32 & 1) == 0) {
        gl_Position = vec4(0.0, 0.0, -1.0, 1.0);
        return;
    }
    vec2 point = mix(TILE_BOUNDS[WHOLE].xy, TILE_BOUNDS[WHOLE].zw, vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1 & 1));
    kind = uvec2(speciesOf(index), 1);
    uv = atlasUv(speciesOf(index), WHOLE, point);

    Posture p = postureOf(index);
    vec2 outward = unitVector(wingAngle(p, vec2(0.7, 0.0)));
    emit(p, gl_VertexIndex < 4 ? 1.0 : -1.0, vec3(point.x * outward, point.y), vec3(-outward.y, outward.x, 0.0));
}
