#version 450
// The user's picture on the detailed flight, bending as the detailed wings do.
#include "butterfly/posture.glsl"
#include "butterfly/textured_mesh.glsl"

void main() {
    Posture p = postureOf(gl_InstanceIndex);
    vec2 point = meshPoint(), outward = unitVector(wingAngle(p, point));
    uv = meshUv();
    kind = uvec2(0);
    emit(p, meshSide(), onWing(p, point), vec3(-outward.y, outward.x, 0.0));
}
