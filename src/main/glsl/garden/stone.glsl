// A boulder on the waterline.

struct Stone {
    vec4 centre; // w: its turn about the vertical
    vec4 radii;  // w: a seed from 0 to 1
};

mat2 stoneTurn(Stone stone) {
    return mat2(cos(stone.centre.w), sin(stone.centre.w), -sin(stone.centre.w), cos(stone.centre.w));
}

vec3 stoneColor(float seed) {
    return mix(vec3(0.22, 0.215, 0.205), vec3(0.36, 0.28, 0.19), fract(seed * 7.0)) * (0.62 + 0.62 * fract(seed * 23.0));
}
