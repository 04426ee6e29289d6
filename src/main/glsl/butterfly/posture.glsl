// What the vertex stages of both meshes share: where a butterfly is between two ticks, and how its wings bend.
// The body's frame is in half wingspans: x to one side, y up, z forward.
#include "butterfly/butterfly.glsl"
#include "butterfly/atlas.glsl"
#include "include/view.glsl"

layout(binding = 1) readonly buffer Flock { Butterfly flock[]; };

layout(push_constant) uniform Animation {
    float wingspan;
    float flapSpeed;
    float sinceTick; // seconds
    float ofTick;    // the same, as a share of a tick
} animation;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec3 normal; // of the upper side
layout(location = 2) out vec3 toEye;
layout(location = 3) flat out uvec2 kind; // the species, and 1 on a wing
layout(location = 4) out vec3 onOther;    // xy: the same point on the wing that overlaps this one; z: that wing's tile

const float STEEPEST = 1.54; // just short of upright, so that the wings never cross

struct Posture {
    vec3 centre;
    mat3 worldFromBody;
    float halfSpan;
    float beat;
    float raised;
    float stroke;
};

Posture postureOf(uint index) {
    Butterfly b = flock[index];
    vec4 pose = mix(unpackPose(b.pose), unpackPose(b.nextPose), animation.ofTick);
    Posture p;
    p.halfSpan = 0.5 * animation.wingspan * sizeOf(index);
    p.beat = principalAngle(b.beat + animation.flapSpeed * flapRateOf(index, behaviourOf(b)) * animation.sinceTick);
    p.raised = pose.z;
    p.stroke = pose.w;

    // The body rises and rears as the wings push down, and drops as they lift.
    vec2 recoil = min(p.stroke * p.stroke, 1.0) * unitVector(p.beat);
    p.centre = b.centre + b.velocity * animation.sinceTick - vec3(0.0, 0.3 * p.halfSpan * recoil.y, 0.0);
    vec2 heading = unitVector(b.heading + b.turn * animation.sinceTick), pitch = unitVector(pose.y - 0.14 * recoil.x), bank = unitVector(pose.x);
    vec3 forward = vec3(heading.y * pitch.x, pitch.y, heading.x * pitch.x);
    vec3 level = vec3(heading.x, 0.0, -heading.y), up = cross(forward, level);
    p.worldFromBody = mat3(bank.x * level - bank.y * up, bank.x * up + bank.y * level, forward);
    return p;
}

// The beat travels outward and backward through a wing, so the tip and the trailing edge lag, and the wing curls.
float wingAngle(Posture p, vec2 point) {
    float lag = 0.55 * point.x * point.x - 0.55 * point.y;
    float angle = p.raised + p.stroke * sine(p.beat - lag) - 0.12 * point.x * cosine(p.raised);
    return clamp(angle, -STEEPEST, STEEPEST);
}

// It is cambered from front to back.
vec3 onWing(Posture p, vec2 point) {
    return vec3(point.x * unitVector(wingAngle(p, point) - 0.3 * point.y * point.y * cosine(p.raised)), point.y);
}

// `side` is 1 or -1, and mirrors the vertex.
void emit(Posture p, float side, vec3 inBody, vec3 normalInBody) {
    vec3 mirror = vec3(side, 1.0, 1.0);
    vec3 world = p.centre + p.worldFromBody * (inBody * mirror * p.halfSpan);
    normal = p.worldFromBody * (normalInBody * mirror);
    onOther = vec3(0.0, 0.0, WHOLE); // there is none, unless the caller says so afterwards
    toEye = view.eye.xyz - world;
    gl_Position = view.clipFromWorld * vec4(world, 1.0);
}
