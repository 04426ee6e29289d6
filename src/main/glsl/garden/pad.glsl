// A lily pad: a notched disc with a wavy rim that curls up in places.
#include "garden/floating.glsl"
#include "include/noise.glsl"

struct Pad {
    vec2 centre;
    float radius;
    float seed; // 0 to 1
};

layout(binding = 11) readonly buffer Pads { Pad pads[]; };

struct PadPoint {
    vec2 worldXz;
    vec2 spoke;  // the unit vector away from its centre
    float angle; // from its notch
    float rim;   // how far it is raised there, in radii
};

// `at` runs round the disc, and outward by area.
PadPoint padPoint(int index, vec2 at) {
    Pad pad = pads[index];
    float notch = 0.015 + 0.09 * pad.seed + 0.14 * pow(at.y, 8.0);
    float angle = mix(notch, 2.0 * PI - notch, at.x);

    float heading = angle + 40.0 * pad.seed;
    vec2 spoke = unitVector(heading);
    int body = floating.pads[index];
    if (body >= 0) {
        mat4x3 worldFromPad = worldFromBody(poses[body], floating.blend);
        pad.centre = worldFromPad[3].xz;
        spoke = (worldFromPad * vec4(spoke.x, 0.0, spoke.y, 0.0)).xz;
    }
    float ruffle = sine(5.0 * heading) * 0.6 + sine(8.0 * heading + 9.0 * pad.seed) * 0.4;
    float curled = smoothstep(0.1, 0.9, 0.7 * sine(angle + 90.0 * pad.seed) + 0.4 * sine(3.0 * angle + 17.0 * pad.seed)) * (0.35 + 0.65 * fract(29.0 * pad.seed));
    float edge = at.y * at.y * at.y, rim = edge * (0.045 * max(ruffle + 0.3, 0.0) + 0.26 * curled);
    float radius = sqrt(at.y) * pad.radius * (1.0 + 0.06 * cosine(2.0 * angle) + 0.012 * ruffle - 0.75 * rim * edge);
    return PadPoint(pad.centre + spoke * radius, spoke, angle, rim);
}
