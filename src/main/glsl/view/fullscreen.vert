#version 450
// One triangle that covers the frame, at the far plane.

layout(location = 0) out vec2 inFrame; // 0 to 1 from the top left

void main() {
    inFrame = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0;
    gl_Position = vec4(2.0 * inFrame - 1.0, 1.0, 1.0);
}
