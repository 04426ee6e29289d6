#version 450
// A paper lantern on a post, turned about its axis from the top down.
#include "include/grid.glsl"
#include "garden/light.glsl"

layout(location = 0) out vec3 world;
layout(location = 1) out vec3 normal;
layout(location = 2) out float height; // above its centre, in radii

void main() {
    vec4 lamp = view.lamps[gl_InstanceIndex];
    int ring = int(round(gridPoint().y * ROWS));
    vec2 around = unitVector(6.2831853 * gridPoint().x), globe = unitVector(mix(0.35, 2.79, float(ring - 2) / (ROWS - 6)));
    // Its radius and height: a cap, the globe, a collar, and the post.
    vec2 profile = ring < 2 ? vec2(0.36 * ring, 1.1) : ring <= ROWS - 4 ? globe.yx : vec2(ring == ROWS - 3 ? 0.36 : 0.11, ring == ROWS ? -lamp.y / lamp.w : -1.1);
    world = lamp.xyz + lamp.w * vec3(around * profile.x, profile.y).xzy;
    normal = vec3(around * profile.x, max(profile.y, -1.0)).xzy;
    height = profile.y;
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
