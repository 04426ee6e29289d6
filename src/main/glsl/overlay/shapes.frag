#version 450
// Draws glyphs and shapes alike: a shape samples a solid corner of the font's atlas.

layout(location = 0) in vec2 inAtlas;
layout(location = 1) in vec4 tint;
layout(location = 0) out vec4 color;

layout(binding = 1) uniform sampler2D coverage;

void main() {
    // Pale text on a dark card looks thin when blended in sRGB, so partial coverage is lifted a little.
    float covered = textureLod(coverage, inAtlas, 0.0).r;
    color = vec4(tint.rgb, tint.a * covered * (1.3 - 0.3 * covered));
}
