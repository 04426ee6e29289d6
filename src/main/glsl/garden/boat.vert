#version 450
// The paper boat. Each copy of the grid is one of its sixteen triangles.
#include "include/grid.glsl"
#include "garden/light.glsl"
#include "garden/boat.glsl"

layout(location = 0) out vec3 world;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 onBoat;
layout(location = 3) flat out int face; // 0 and 1 are the hull, 2 the peak and 3 the floor
layout(location = 4) flat out vec3 towardSun; // on the boat

const vec3 PEAK = vec3(0.0, 0.43, 0.0), FOOT = vec3(0.29, 0.03, 0.0), SKIRT = vec3(0.0, 0.03, 0.135);
const vec3 QUARTER[12] = vec3[](TIP, GUNWALE, HEEL, GUNWALE, BILGE, HEEL, PEAK, SKIRT, FOOT,
                                vec3(0.0, 0.07, 0.0), vec3(0.0, 0.07, 0.16), vec3(0.358, 0.07, 0.0));

void main() {
    int quarter = gridIndex() / 4;
    face = gridIndex() % 4;
    vec3 mirror = vec3(1 - 2 * (quarter & 1), 1.0, 1 - (quarter & 2));
    vec3 a = QUARTER[3 * face] * mirror, b = QUARTER[3 * face + 1] * mirror, c = QUARTER[3 * face + 2] * mirror;
    vec2 at = gridPoint();
    onBoat = mix(a, mix(b, c, at.x), at.y);
    vec3 here = warped(onBoat);

    mat4x3 pose = worldFromBoat();
    world = pose * vec4(here * garden.boat.w, 1.0);
    normal = mat3(pose) * normalize(cross(warped(onBoat + 0.05 * (b - a)) - here, warped(onBoat + 0.05 * (c - a)) - here));
    towardSun = view.towardSun.xyz * mat3(pose);
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
