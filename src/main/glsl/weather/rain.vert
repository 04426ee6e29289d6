#version 450
// Falling rain and the droplets of splashes, each as the streak that it draws while a shutter is open. The first
// instances are the droplets of the listed splashes; the rest fall through a box about the point that the camera looks at.
#include "include/noise.glsl"
#include "include/trig.glsl"
#include "include/view.glsl"

struct Splash {
    vec2 at;
    float age;    // seconds
    float radius; // of the crater that it makes
};

layout(binding = 1) readonly buffer Splashes { Splash splashes[]; };

layout(push_constant) uniform Shower {
    vec4 box;   // x and z of its middle, its width, and its height
    vec2 drift; // metres sideways for each metre of fall
    float seconds;
    int droplets;
} shower;

layout(location = 0) out vec2 onStreak;
layout(location = 1) flat out vec4 light;

const int DROPLETS_OF_A_SPLASH = 10;
const float SHUTTER = 1.0 / 90.0, GRAVITY = 9.81;

void main() {
    vec3 head, velocity;
    float diameter;
    if (gl_InstanceIndex < shower.droplets) {
        // A crown throws droplets outward, and then the crater closes and throws one straight up.
        Splash splash = splashes[gl_InstanceIndex / DROPLETS_OF_A_SPLASH];
        bool jet = gl_InstanceIndex % DROPLETS_OF_A_SPLASH == 0;
        vec4 chance = hash4(ivec2(floatBitsToInt(splash.at.x), gl_InstanceIndex % DROPLETS_OF_A_SPLASH));
        float age = splash.age - (jet ? 0.03 : 0.0), speed = sqrt(GRAVITY * min(splash.radius, 0.01)) * (2.2 + 1.8 * chance.x);
        vec2 outward = jet ? vec2(0.0) : unitVector(2.0 * PI * chance.y) * (0.25 + 0.3 * chance.z);
        velocity = speed * vec3(outward.x, 1.0, outward.y);
        head = vec3(splash.at, 0.0).xzy + velocity * age - vec3(0.0, 0.5 * GRAVITY * age * age, 0.0);
        velocity.y -= GRAVITY * age;
        diameter = head.y < 0.0 || age < 0.0 ? 0.0 : min(splash.radius, 0.01) * (jet ? 0.9 : 0.2 + 0.25 * chance.w);
    } else {
        uint stream = scramble(gl_InstanceIndex - shower.droplets);
        diameter = 0.0006 + 0.002 * pow(random(stream), 3.0);
        float speed = 9.65 - 10.3 * exp(-600.0 * diameter); // terminal velocity, after Atlas
        float falls = shower.seconds * speed / shower.box.w + random(stream);
        stream += uint(falls);
        velocity = speed * vec3(shower.drift.x, -1.0, shower.drift.y);
        head = vec3(shower.box.xy + shower.box.z * (vec2(random(stream), random(stream)) - 0.5), 0.0).xzy;
        head -= velocity / speed * shower.box.w * (1.0 - fract(falls));
    }

    // It is drawn at least a pixel and a half wide, and as much fainter as it is larger than the drop.
    vec3 toEye = view.eye.xyz - head;
    float width = max(diameter, 1.5 * pixelWidthAt(length(toEye))), travel = length(velocity) * SHUTTER + width;
    onStreak = 2.0 * vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) - 1.0;
    vec3 along = normalize(velocity + 1e-6), world = head + 0.5 * (width * onStreak.x * normalize(cross(along, toEye)) + travel * onStreak.y * along);
    gl_Position = diameter == 0.0 ? vec4(0.0, 0.0, -1.0, 1.0) : view.clipFromWorld * vec4(world, 1.0);
    // A drop shows the whole sky, which is far brighter than the garden behind it.
    light = vec4(0.9 * view.skylight.rgb + 0.3 * view.sunlight.rgb, min(3.0 * diameter * diameter / (width * travel), 0.55));
}
