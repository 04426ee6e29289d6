#version 450
// The water from straight above: red where it stands high and blue where it lies low, beside a bar of those colours.
#include "include/view.glsl"
#include "include/shore.glsl"
#include "include/srgb.glsl"

layout(location = 0) in vec2 inFrame;
layout(location = 0) out vec4 color;

layout(binding = 1) uniform sampler2D surface;
layout(binding = 2) uniform sampler2D shore;
layout(binding = 3) uniform sampler2D depths; // metres

layout(push_constant) uniform HeightScale {
    vec4 bar;    // left, top, right and bottom, in pixels
    float range; // metres at its ends
    int hasBed;
} scale;

const vec3 BACKGROUND = vec3(0.012, 0.014, 0.018);
const vec3 LAND = vec3(0.16, 0.14, 0.11);
const float CONTOURS_PER_DOUBLING = 2.0;

// From -1 to 1. Lightness falls evenly toward both ends, so the map also reads in grey and without red-green vision.
vec3 heightColor(float share) {
    vec3 still = vec3(0.95, 0.95, 0.94);
    vec3 middle = share > 0.0 ? vec3(0.95, 0.58, 0.42) : vec3(0.44, 0.67, 0.86);
    vec3 end = share > 0.0 ? vec3(0.62, 0.09, 0.13) : vec3(0.09, 0.25, 0.56);
    float t = min(abs(share), 1.0);
    return linearFromSrgb(t < 0.5 ? mix(still, middle, 2.0 * t) : mix(middle, end, 2.0 * t - 1.0));
}

// 1 on a line of equal depth. A flat bed has none.
float contour(float depth) {
    float level = CONTOURS_PER_DOUBLING * log2(max(depth, 1e-5)) + 0.37; // round depths lie off the lines
    float perPixel = fwidth(level);
    return perPixel < 1e-4 ? 0.0 : clamp(1.0 - abs(fract(level + 0.5) - 0.5) / perPixel, 0.0, 1.0);
}

void main() {
    vec3 ray = rayThrough(inFrame);
    vec2 uv = pondUv((view.eye.xyz - ray * view.eye.y / ray.y).xz);
    float toShore = shoreDistance(shore, uv);
    float depth = scale.hasBed != 0 ? shoreDistance(depths, uv) : 1.0;

    vec3 water = heightColor(texture(surface, uv).r / scale.range) * (1.0 - 0.45 * contour(depth));
    float wet = clamp(toShore / max(fwidth(toShore), 1e-9) + 0.5, 0.0, 1.0);
    vec2 inside = clamp((0.5 - abs(uv - 0.5)) / fwidth(uv) + 0.5, 0.0, 1.0);
    color = vec4(mix(BACKGROUND, mix(LAND, water, wet), inside.x * inside.y), 1.0);

    vec2 onBar = (gl_FragCoord.xy - scale.bar.xy) / (scale.bar.zw - scale.bar.xy);
    if (onBar == clamp(onBar, 0.0, 1.0)) color.rgb = heightColor(1.0 - 2.0 * onBar.y);
}
