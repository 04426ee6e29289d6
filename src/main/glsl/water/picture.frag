#version 450
// The user's picture, covering the frame, seen through the water from straight above.
// Under still water every term is exactly zero, so the picture's pixels pass through unchanged.
#include "include/srgb.glsl"
#include "include/view.glsl"

layout(location = 0) out vec4 color;

layout(binding = 1) uniform sampler2D surface;
layout(binding = 2) uniform sampler2D picture; // UNORM: not every driver's sRGB sampling survives a round trip

layout(push_constant) uniform Glaze {
    vec2 pond; // the shape that it is given; it covers the frame as the picture does
    float refraction;
    float highlights;
} glaze;

// A slope s bends a ray from above by s * (1 - 1 / 1.333), and the picture lies a fourteenth of the pond's length down.
const float SHIFT_PER_SLOPE = 0.25 / 14.0;
const vec3 LAMP = normalize(vec3(-0.25, -0.35, 1.0)); // halfway between the eye and a light at the top left

// The share of something of the given size that shows when it is scaled to just cover the frame.
vec2 visibleShare(vec2 size) {
    vec2 ratio = view.framePixels / size;
    return ratio / max(ratio.x, ratio.y);
}

void main() {
    vec2 centred = gl_FragCoord.xy / view.framePixels - 0.5;
    vec2 shownMetres = visibleShare(glaze.pond) * glaze.pond;
    vec2 slope = texture(surface, 0.5 + centred * shownMetres / glaze.pond).gb * view.pondMetres / glaze.pond;
    vec3 normal = normalize(vec3(-slope, 1.0));

    vec2 shift = -normal.xy * glaze.refraction * SHIFT_PER_SLOPE * max(glaze.pond.x, glaze.pond.y) / shownMetres;
    vec2 share = visibleShare(vec2(textureSize(picture, 0)));
    vec2 pixel = share / view.framePixels;
    vec4 seen = textureGrad(picture, 0.5 + (centred + shift) * share, vec2(pixel.x, 0.0), vec2(0.0, pixel.y));

    float facing = dot(normal.xy, LAMP.xy);
    float glint = pow(max(dot(normal, LAMP), 1e-6), 90.0) * min(1.0, 10.0 * length(slope));
    vec3 light = linearFromSrgb(seen.rgb) * seen.a * max(0.0, 1.0 + 1.5 * glaze.highlights * facing);
    color = vec4(light + 0.6 * glaze.highlights * glint, 1.0);
}
