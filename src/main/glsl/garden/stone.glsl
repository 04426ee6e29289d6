// A boulder on the waterline.

struct Stone {
    vec4 centre; // w: its turn about the vertical
    vec4 radii;  // w: a seed from 0 to 1
};

mat2 stoneTurn(Stone stone) {
    return mat2(cos(stone.centre.w), sin(stone.centre.w), -sin(stone.centre.w), cos(stone.centre.w));
}

// Grey granite, buff sandstone, basalt, limestone and red sandstone.
int stoneKind(float seed) {
    return int(4.999 * fract(seed * 7.0));
}

vec3 stoneColor(float seed) {
    const vec3 KINDS[5] = vec3[](vec3(0.155, 0.15, 0.145), vec3(0.22, 0.165, 0.1), vec3(0.08, 0.082, 0.085), vec3(0.19, 0.175, 0.14), vec3(0.17, 0.115, 0.08));
    return KINDS[stoneKind(seed)] * (0.55 + 0.5 * fract(seed * 23.0));
}
