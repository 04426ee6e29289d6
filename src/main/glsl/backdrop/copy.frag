#version 450
// Shows an image of the frame's size, wherever nothing else was drawn.

layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D image;

void main() {
    color = texelFetch(image, ivec2(gl_FragCoord.xy), 0);
}
