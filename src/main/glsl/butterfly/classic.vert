#version 450
// The five-vertex butterfly: flaps its wings about the body, then scales, turns and moves it to its place.
#include "butterfly/state.glsl"
#include "include/view.glsl"

layout(binding = 1) readonly buffer Flock { Butterfly flock[]; };

layout(push_constant) uniform Flap {
    float intensity;    // radians
    float phase;        // flap_speed * time, wrapped on the CPU, where time is a double
    float scale;
    float sinceTick;    // seconds; carries the motion on between ticks
} flap;

layout(location = 0) out vec3 color;

const vec3 MESH[5] = vec3[](vec3(0), vec3(-0.1, 0, -0.1), vec3(-0.1, 0, 0.1), vec3(0.1, 0, -0.1), vec3(0.1, 0, 0.1));
const float FADE_SECONDS = 0.4;

void main() {
    Butterfly b = flock[gl_InstanceIndex];
    vec3 vertex = MESH[gl_VertexIndex];

    float angle = flap.intensity * sin(flap.phase + b.phase) * sign(vertex.x);
    vertex.xy = vertex.x * vec2(cos(angle), sin(angle));

    float age = b.age + flap.sinceTick;
    float grown = clamp(min(age, b.lifetime - age) / FADE_SECONDS, 0.0, 1.0);
    mat3 worldFromBody = facing(b.velocity);
    vec3 world = b.centre + b.velocity * flap.sinceTick + worldFromBody * vertex * flap.scale * grown;
    gl_Position = view.clipFromWorld * vec4(world, 1.0);

    // Lit from either side; darker at the body and the trailing corners, which shows the heading.
    float lit = abs(dot(worldFromBody * vec3(-sin(angle), cos(angle), 0.0), view.towardSun.xyz));
    color = unpackUnorm4x8(b.color).rgb * (0.55 + 0.6 * lit) * (vertex.z > 0.0 ? 1.0 : vertex.z < 0.0 ? 0.5 : 0.15);
}
