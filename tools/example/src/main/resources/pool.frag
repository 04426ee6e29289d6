#version 450
// Traces a ray to a deck, an empty tiled pool in it, and a ball. The library then draws the water over this.

layout(push_constant) uniform World { mat4 clipFromWorld; vec3 ball; };

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 color;

const vec3 SUN = normalize(vec3(-0.3, 0.9, -0.5));
const float RADIUS = 0.05, DEPTH = 0.1, DECK = 0.02, FAR = 1e3;

vec3 tiles(vec2 at, float side, vec3 glaze) {
    vec2 toJoint = (0.5 - abs(fract(at / side) - 0.5)) * side;
    return glaze * mix(0.55, 1.0, smoothstep(0.0, 0.003, min(toJoint.x, toJoint.y)));
}

float distanceToBall(vec3 from, vec3 ray) {
    float along = dot(ball - from, ray), inside = RADIUS * RADIUS - dot(ball - from, ball - from) + along * along;
    return inside > 0.0 && along > 0.0 ? along - sqrt(inside) : FAR;
}

void main() {
    mat4 worldFromClip = inverse(clipFromWorld);
    vec4 near = worldFromClip * vec4(clip, 0.0, 1.0), far = worldFromClip * vec4(clip, 1.0, 1.0);
    vec3 eye = near.xyz / near.w, ray = normalize(far.xyz / far.w - eye);

    float reach = (eye.y - DECK) / max(-ray.y, 1e-3);
    vec3 at = eye + reach * ray;
    vec3 light = tiles(at.xz + 0.5, 0.25, vec3(0.6, 0.52, 0.4));
    if (max(abs(at.x), abs(at.z)) < 0.5) {
        vec3 toSides = (sign(ray) * vec3(0.5, DEPTH, 0.5) - eye) / ray;
        reach = min(toSides.x, min(toSides.y, toSides.z));
        at = eye + reach * ray;
        light = reach == toSides.y ? tiles(at.xz, 0.05, vec3(0.3, 0.6, 0.8)) : tiles(vec2(at.x + at.z, at.y), 0.05, vec3(0.15, 0.35, 0.5));
    }
    if (distanceToBall(eye, ray) < reach) {
        at = eye + distanceToBall(eye, ray) * ray;
        light = vec3(0.9, 0.12, 0.05) * (0.55 + 0.45 * dot(normalize(at - ball), SUN));
    }
    vec4 projected = clipFromWorld * vec4(at, 1.0);
    color = vec4(light, 1.0);
    gl_FragDepth = min(projected.z / projected.w, 1.0);
}
