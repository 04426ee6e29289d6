#version 450
// Covers the frame with square tiles, one an instance. A pixel visits only the waves in its tile's mask, so a wave costs
// next to nothing where its ring is not.
#include "distortion/waves.glsl"

layout(location = 0) flat out int firstWord;
layout(location = 1) flat out uint firstMask;

void main() {
    vec2 tile = vec2(gl_InstanceIndex % rings.tilesAcross, gl_InstanceIndex / rings.tilesAcross);
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >= 2 && gl_VertexIndex <= 4);
    gl_Position = vec4(2.0 * min((tile + corner) * rings.tilePixels / rings.framePixels, 1.0) - 1.0, 0.0, 1.0);
    firstWord = gl_InstanceIndex * rings.wordsPerTile;
    firstMask = masks[firstWord];
}
