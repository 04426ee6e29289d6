#version 450
// Turns the surface map's slopes into unit normals, for a host program to sample.
// Texel: xyz = the normal, with x along u, y up and z along v; w = 0.

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D surface;
layout(binding = 1, rgba16f) uniform writeonly image2D normals;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, imageSize(normals)))) return;

    vec2 slope = texelFetch(surface, texel, 0).gb;
    imageStore(normals, texel, vec4(normalize(vec3(-slope.x, 1.0, -slope.y)), 0.0));
}
