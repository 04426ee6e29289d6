// The part of a level that a change of the obstacles reaches.

struct Region {
    int left;
    int top;
    int right; // one past the last, as is bottom
    int bottom;
};

// Finds this invocation's texel. False if it lies outside.
bool locate(Region region, out ivec2 texel) {
    texel = ivec2(region.left, region.top) + ivec2(gl_GlobalInvocationID.xy);
    return texel.x < region.right && texel.y < region.bottom;
}
