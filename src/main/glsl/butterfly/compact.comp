#version 450
// Lists the butterflies marked as near, and writes the indirect draw for them. It runs as one workgroup.
// Appending with an atomic counter would be shorter, but the order would vary, and with it who wins a tie in depth.

layout(local_size_x = 128) in;
layout(constant_id = 0) const uint MESH_INDICES = 0;

layout(binding = 0) readonly buffer LodMasks { uvec2 lodMasks[]; };
layout(binding = 1) writeonly buffer Near { uint near[]; };
layout(binding = 2) writeonly buffer Draw { uint draw[5]; }; // a VkDrawIndexedIndirectCommand

layout(push_constant) uniform Compaction {
    uint words; // the length of lodMasks
} params;

shared uint counts[gl_WorkGroupSize.x];

void main() {
    uint lane = gl_LocalInvocationID.x, words = params.words;
    uint each = (words + gl_WorkGroupSize.x - 1) / gl_WorkGroupSize.x;
    uint first = lane * each, end = min(first + each, words);

    uint count = 0;
    for (uint word = first; word < end; word++) count += bitCount(lodMasks[word].x);
    counts[lane] = count;
    barrier();

    uint next = 0;
    for (uint earlier = 0; earlier < lane; earlier++) next += counts[earlier];
    for (uint word = first; word < end; word++) {
        for (uint bits = lodMasks[word].x; bits != 0; bits &= bits - 1) near[next++] = 32 * word + findLSB(bits);
    }
    if (lane == gl_WorkGroupSize.x - 1) draw = uint[](MESH_INDICES, next, 0, 0, 0);
}
