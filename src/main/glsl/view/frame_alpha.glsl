// What the alpha of a jittered frame says about a pixel. Whatever knows nothing of this writes 1.
//   above 0: it moves or changes by itself, as water, wings and the boat do
//   0 to -1: it stands all but still, and that share of its light is ambient; the rest is the sun's

bool moves(vec4 texel) {
    return texel.a > 0.0;
}

float ambientShare(vec4 texel) {
    return -texel.a;
}

vec4 stillTexel(vec3 direct, vec3 ambient) {
    return vec4(direct + ambient, -ambient.g / (direct.g + ambient.g + 1e-6));
}
