// The mesh that a user's picture of a butterfly is drawn on: a few strips a side, hinged along the body.
// From the low bits up, a vertex's index holds: front or back (1 bit), the side (1), and the strips from the body.

layout(constant_id = 1) const int STRIPS = 1;

layout(binding = 2) uniform sampler2D wingTexture;

float meshSide() {
    return (gl_VertexIndex & 2) == 0 ? 1.0 : -1.0;
}

// Outward and forward, in half wingspans. The picture is one wingspan wide, and keeps its shape.
vec2 meshPoint() {
    vec2 size = vec2(textureSize(wingTexture, 0));
    return vec2(float(gl_VertexIndex >> 2) / STRIPS, ((gl_VertexIndex & 1) == 0 ? 1.0 : -1.0) * size.y / size.x);
}

// Seen from above with the head up, the body's x points left.
vec2 meshUv() {
    return vec2(0.5 - 0.5 * meshSide() * meshPoint().x, gl_VertexIndex & 1);
}
