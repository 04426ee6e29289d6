// The depth that the wind's waves feel. SeaDepths.java says what the image holds.
#include "include/shore.glsl"

layout(binding = 0) uniform sampler2D depths;

struct DepthLookup {
    vec2 uvPerMetre;
    vec2 uvOfMiddle;
    float outside;
    bool onlyLand; // the image says only where land is
};

float depthAt(DepthLookup lookup, vec2 xz) {
    vec2 uv = lookup.uvOfMiddle + lookup.uvPerMetre * xz;
    if (clamp(uv, 0.0, 1.0) != uv) return lookup.outside;
    float value = shoreDistance(depths, uv);
    return lookup.onlyLand ? lookup.outside * float(value > 0.0) : value;
}
