#version 450
// An upright prism over a rounded box. Most of a sharp box's sides have no width, and so are not drawn.
#include "include/trig.glsl"
#include "include/view.glsl"

struct RoundedBox {
    vec2 centre;
    vec2 axis;
    vec2 halfSize;
    float radius;
};

layout(binding = 1) readonly buffer Outlines { RoundedBox outlines[]; };

layout(push_constant) uniform Prisms {
    float top;
    float bottom;
    float thinnest;
    float brightness;
} prisms;

layout(location = 0) out vec3 world;
layout(location = 1) out vec4 normal; // w is the brightness

const int SIDES = 32;

// For each of a side's nine vertices: which of its two corners, and whether at the top. The last lies in the middle.
const ivec2 VERTICES[9] = ivec2[](
    ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 0), ivec2(1, 1), ivec2(0, 1), ivec2(0, 1), ivec2(1, 1), ivec2(0, 1));

void main() {
    RoundedBox box = outlines[gl_InstanceIndex];
    int vertex = gl_VertexIndex % 9;
    vec2 outward = unitVector((float(gl_VertexIndex / 9 + VERTICES[vertex].x) + 0.5) * radians(360.0) / float(SIDES));
    vec2 halfSize = box.radius > 0.0 ? box.halfSize : max(box.halfSize, prisms.thinnest);
    vec2 corner = vertex == 8 ? vec2(0.0) : sign(outward) * halfSize + box.radius * outward;

    mat2 worldFromBox = mat2(box.axis, -box.axis.y, box.axis.x);
    world.xz = box.centre + worldFromBox * corner;
    world.y = VERTICES[vertex].y == 1 ? prisms.top : prisms.bottom;
    outward = worldFromBox * outward;
    normal = vec4(vertex < 6 ? vec3(outward.x, 0.0, outward.y) : vec3(0.0, 1.0, 0.0), prisms.brightness);
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
