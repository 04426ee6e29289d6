#version 450
// Draws the trees round the garden, leaf by leaf, into a sky map as they are seen from the pond. An instance is a clump
// of leaves or a limb. Each leaf is lit by what gets through its own clump and its own crown. Lengths are in metres.
#include "include/grid.glsl"
#include "include/noise.glsl"
#include "include/trig.glsl"
#include "include/view.glsl"
#include "view/sky_map.glsl"

struct Clump {
    vec4 centre; // w: its radius
    vec4 crown;  // the same of its tree's crown; for a limb, of its other end
    vec4 albedo; // w: the length of a leaf, or 0 for a limb
};

layout(binding = 1) readonly buffer Clumps { Clump clumps[]; };

layout(location = 0) flat out vec3 light;

const float FARTHEST = 60.0;
const float USUAL_LEAVES = 400.0; // in a clump. Fewer are made larger

vec3 randomDirection(inout uint stream) {
    float y = 2.0 * random(stream) - 1.0;
    return vec3(unitVector(2.0 * PI * random(stream)) * sqrt(1.0 - y * y), y).xzy;
}

// How much of a ball a ray crosses, in its radii.
float crossed(vec4 ball, vec3 from, vec3 direction) {
    vec3 p = (from - ball.xyz) / ball.w;
    float along = dot(p, direction), halfChord = sqrt(max(along * along + 1.0 - dot(p, p), 0.0));
    return clamp(halfChord - along, 0.0, 2.0 * halfChord);
}

float transmitted(Clump clump, vec3 from, vec3 direction) {
    return exp(-1.5 * crossed(clump.centre, from, direction) - 1.7 * crossed(clump.crown, from, direction));
}

void main() {
    Clump clump = clumps[gl_InstanceIndex];
    uint stream = scramble(gridIndex());
    vec2 corner = 2.0 * gridPoint() - 1.0;
    vec3 world, sun = view.towardSun.xyz;
    if (clump.albedo.w == 0.0) {
        vec4 along = mix(clump.centre, clump.crown, (gl_VertexIndex / VERTICES + gridPoint().y) / COPIES);
        world = along.xyz + along.w * corner.x * normalize(cross(clump.crown.xyz - clump.centre.xyz, along.xyz));
        light = clump.albedo.rgb * (0.6 + 0.8 * random(stream)) * (0.5 * view.skylight.rgb + 0.08 * view.sunlight.rgb);
    } else {
        // Leaves gather in sprays on the clump's twigs, and mostly face the sky.
        uint spray = scramble(gl_InstanceIndex * 64 + int(22.0 * random(stream)));
        vec3 twig = randomDirection(spray) * vec3(1.0, 0.62, 1.0), scatter = randomDirection(stream);
        float outward = sqrt(random(stream));
        vec3 leaf = clump.centre.xyz + clump.centre.w * (1.1 * outward * twig + 0.17 * scatter - vec3(0.0, 0.2 * outward * outward, 0.0));
        vec3 normal = normalize(randomDirection(stream) + vec3(0.0, 0.6, 0.0) + 0.5 * twig), lengthwise = normalize(cross(normal, scatter));
        float size = 0.25 * clump.albedo.w * pow(USUAL_LEAVES / COPIES, 0.45) * (0.7 + 0.6 * random(stream));
        world = leaf + size * (lengthwise * (corner.x + corner.y) + 0.6 * cross(normal, lengthwise) * (corner.x - corner.y));

        normal *= -sign(dot(normal, leaf));
        float facing = dot(normal, sun), sunlit = smoothstep(-0.15, 0.15, transmitted(clump, leaf, sun) - random(stream) * 0.9 - 0.1);
        float open = 0.6 * transmitted(clump, leaf, vec3(0.0, 1.0, 0.0)) + 0.4 * transmitted(clump, leaf, normalize(vec3(-leaf.x, 3.0, -leaf.z)));
        vec3 direct = sunlit * (max(facing, 0.0) + vec3(1.15, 1.0, 0.3) * max(-facing, 0.0)) + vec3(0.09, 0.1, 0.03) * sqrt(open) * sun.y;
        light = clump.albedo.rgb * (0.7 + 0.6 * random(stream)) * (view.sunlight.rgb * direct + view.skylight.rgb * (0.12 + 1.5 * open));
        light += 0.03 * view.skylight.rgb * open * max(normal.y, 0.0);
    }
    light = mix(light, view.skylight.rgb, 0.0009 * length(world)); // haze
    world.y = max(world.y, -0.015 * length(world));
    vec3 direction = normalize(world);
    gl_Position = vec4(0.98 * direction.xz / (1.0 + direction.y), length(world) / FARTHEST, 1.0);
}
