#version 450
// Cuts a small leaf's outline from its triangles, and draws its fold and veins over the light of its vertices.
#include "garden/light.glsl"
#include "garden/outline.glsl"

layout(location = 0) in vec4 light;
layout(location = 1) in vec3 onLeaf;
layout(location = 0) out vec4 color;

void main() {
    color = light;
    if (PLAIN || onLeaf.z < 0.5) return;
    int cut = int(onLeaf.z + 0.5);
    float across = abs(onLeaf.x), t = onLeaf.y;
    float veins = abs(2.0 * fract(cut == LOBED ? 8.0 * t - 0.6 * across : 6.0 * t - 1.5 * across) - 1.0);
    float edge = cut == ROUNDED ? roundedOutline(t) : cut == LOBED ? (1.0 - t * t * t) * (1.15 - 0.85 * veins * veins) : pointedOutline(t);
    if (across > edge) discard;
    if (cut != LOBED) color.rgb *= 1.0 + (cut == POINTED ? 1.0 : 0.6) * (0.16 * (sign(onLeaf.x) - 1.0) + 0.3 * veins + max(0.6 - 5.0 * across, 0.0));
}
