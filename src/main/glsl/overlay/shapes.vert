#version 450
// Reads Nuklear's vertices from a storage buffer. Positions are in pixels from the top left.

#include "include/srgb.glsl"

layout(constant_id = 0) const bool TARGET_ENCODES = false; // an sRGB swapchain, which must be given linear light

layout(location = 0) out vec2 inAtlas;
layout(location = 1) out vec4 tint;

// Scalars only: a vec2 would pad the struct from Nuklear's 20 bytes to 24.
struct Vertex {
    float x, y;
    float u, v;
    uint rgba; // sRGB
};

layout(binding = 0) readonly buffer Vertices { Vertex vertices[]; };

layout(push_constant) uniform Screen {
    float width;
    float height;
} screen;

void main() {
    Vertex vertex = vertices[gl_VertexIndex];
    vec4 encoded = unpackUnorm4x8(vertex.rgba);
    tint = vec4(TARGET_ENCODES ? linearFromSrgb(encoded.rgb) : encoded.rgb, encoded.a);
    inAtlas = vec2(vertex.u, vertex.v);
    gl_Position = vec4(2.0 * vec2(vertex.x, vertex.y) / vec2(screen.width, screen.height) - 1.0, 0.0, 1.0);
}
