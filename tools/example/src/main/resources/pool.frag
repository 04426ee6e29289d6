#version 450
// Traces a ray to a deck, a tiled pool in it, and a ball.

layout(binding = 0) uniform sampler2D ripples[2]; // heights, normals
layout(push_constant) uniform World { mat4 clipFromWorld; vec3 ball; };

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 color;

const vec3 SUN = normalize(vec3(-0.3, 0.9, -0.5));
const float RADIUS = 0.05, DEPTH = 0.05, FAR = 1e3;

vec3 tiles(vec2 at, float side, vec3 glaze) {
    vec2 toJoint = (0.5 - abs(fract(at / side) - 0.5)) * side;
    return glaze * mix(0.55, 1.0, smoothstep(0.0, 0.003, min(toJoint.x, toJoint.y)));
}

float distanceToBall(vec3 from, vec3 ray) {
    float along = dot(ball - from, ray), inside = RADIUS * RADIUS - dot(ball - from, ball - from) + along * along;
    return inside > 0.0 && along > 0.0 ? along - sqrt(inside) : FAR;
}

vec3 ballColor(vec3 at) {
    return vec3(0.9, 0.12, 0.05) * (0.45 + 0.55 * dot(normalize(at - ball), SUN));
}

vec3 water(vec3 at, vec3 ray) {
    vec2 uv = at.xz + 0.5;
    float metres = texture(ripples[0], uv).r;
    vec3 normal = normalize(texture(ripples[1], uv).rgb);

    vec3 down = refract(ray, normal, 1.0 / 1.333), up = reflect(ray, normal);
    vec3 bed = tiles(at.xz + down.xz * (DEPTH + metres) / -down.y, 0.05, vec3(0.01, 0.2, 0.35));
    bed *= max(1.0 + 5.0 * dot(normal.xz, SUN.xz), 0.0); // brighter under slopes that face the sun
    float toBall = distanceToBall(at, up);
    vec3 mirrored = toBall < FAR ? ballColor(at + toBall * up) : vec3(0.5, 0.7, 1.0) + 20.0 * pow(max(dot(up, SUN), 0.0), 120.0);
    return mix(bed, mirrored, 0.02 + 0.98 * pow(1.0 - clamp(dot(-ray, normal), 0.0, 1.0), 5.0));
}

void main() {
    mat4 worldFromClip = inverse(clipFromWorld);
    vec4 near = worldFromClip * vec4(clip, 0.0, 1.0), far = worldFromClip * vec4(clip, 1.0, 1.0);
    vec3 eye = near.xyz / near.w, ray = normalize(far.xyz / far.w - eye);

    float toGround = eye.y / max(-ray.y, 1e-3), toBall = distanceToBall(eye, ray);
    vec3 ground = eye + toGround * ray, at = eye + min(toGround, toBall) * ray;
    vec3 wet = water(ground, ray); // outside any branch, so that the textures choose their mip levels
    vec3 dry = tiles(ground.xz + 0.5, 0.25, vec3(0.6, 0.52, 0.4));
    color = vec4(toBall < toGround ? ballColor(at) : max(abs(at.x), abs(at.z)) < 0.5 ? wet : dry, 1.0);

    vec4 projected = clipFromWorld * vec4(at, 1.0);
    gl_FragDepth = min(projected.z / projected.w, 1.0);
}
