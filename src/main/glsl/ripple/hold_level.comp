#version 450
// Subtracts the mean from the classic solver's two fields, in two dispatches of GROUPS workgroups: the first leaves
// each workgroup's sum, and the second adds those up and subtracts. The order of the sums is fixed.

const int GROUPS = 128;
layout(local_size_x = GROUPS) in;
layout(constant_id = 0) const int CELLS_PER_TEXEL = 1;
layout(constant_id = 1) const int WIDTH = 1; // cells
layout(constant_id = 2) const bool SUBTRACTS = false;

layout(binding = 0) buffer Sums { vec2 sums[GROUPS]; }; // x = now, y = before
// Each image is bound twice, as in field.glsl.
layout(binding = 1) uniform sampler2D now;
layout(binding = 2) uniform sampler2D before;
layout(binding = 3) uniform writeonly image2D nowOut;
layout(binding = 4) uniform writeonly image2D beforeOut;

shared vec2 partial[GROUPS];

vec2 sumOverWorkgroup(vec2 value) {
    uint i = gl_LocalInvocationIndex;
    partial[i] = value;
    barrier();
    for (uint stride = GROUPS / 2; stride > 0; stride /= 2) {
        if (i < stride) partial[i] += partial[i + stride];
        barrier();
    }
    return partial[0];
}

void main() {
    ivec2 size = textureSize(now, 0);
    vec2 mean = vec2(0.0), sum = vec2(0.0);
    if (SUBTRACTS) mean = sumOverWorkgroup(sums[gl_LocalInvocationIndex]) / (float(WIDTH) * size.y);

    for (int y = int(gl_WorkGroupID.x); y < size.y; y += GROUPS) {
        for (int x = int(gl_LocalInvocationIndex); x < size.x; x += GROUPS) {
            vec4 isCell = vec4(lessThan(ivec4(0, 1, 2, 3), ivec4(min(CELLS_PER_TEXEL, WIDTH - x * CELLS_PER_TEXEL))));
            vec4 present = texelFetch(now, ivec2(x, y), 0), earlier = texelFetch(before, ivec2(x, y), 0);
            sum += vec2(dot(present, isCell), dot(earlier, isCell));
            if (SUBTRACTS) {
                imageStore(nowOut, ivec2(x, y), (present - mean.x) * isCell);
                imageStore(beforeOut, ivec2(x, y), (earlier - mean.y) * isCell);
            }
        }
    }
    if (!SUBTRACTS) {
        sum = sumOverWorkgroup(sum);
        if (gl_LocalInvocationIndex == 0) sums[gl_WorkGroupID.x] = sum;
    }
}
