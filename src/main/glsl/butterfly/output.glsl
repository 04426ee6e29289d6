// What a butterfly writes to its target. Ours holds linear light; a host program's may hold sRGB, or another exposure.
// Include it after include/view.glsl.
#include "include/srgb.glsl"

vec3 encodeOutput(vec3 light) {
    light *= view.brightness;
    return view.encodes != 0 ? srgbFromLinear(light) : light;
}
