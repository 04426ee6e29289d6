// A boulder on the waterline.

struct Stone {
    vec4 centre; // w: its turn about the vertical
    vec4 radii;  // w: a seed from 0 to 1
};

mat2 stoneTurn(Stone stone) {
    return mat2(cos(stone.centre.w), sin(stone.centre.w), -sin(stone.centre.w), cos(stone.centre.w));
}

vec3 stoneColor(float seed) {
    const vec3 KINDS[5] = vec3[](vec3(0.17, 0.165, 0.16), vec3(0.25, 0.2, 0.145), vec3(0.11, 0.115, 0.12), vec3(0.22, 0.205, 0.18), vec3(0.2, 0.145, 0.11));
    return KINDS[int(4.999 * fract(seed * 7.0))] * (0.55 + 0.5 * fract(seed * 23.0));
}
