#version 450
// The basin's surface as it is drawn, in metres: the heights plus the pressure head, which fills the hollows under
// bodies. A dry cell takes the mean of its wet neighbours, or the water would seem to slope down to every wall.

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D height;
layout(binding = 1) uniform sampler2D share;
layout(binding = 2) uniform sampler2D pressure;
layout(binding = 3, r32f) uniform image2D shown;
layout(binding = 4, r32f) uniform writeonly image2D rise;

layout(push_constant) uniform Showing {
    bool pressed;
} showing;

float surfaceAt(ivec2 cell) {
    return texelFetch(height, cell, 0).r + (showing.pressed ? texelFetch(pressure, cell, 0).r : 0.0);
}

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy), size = imageSize(shown);
    if (any(greaterThanEqual(cell, size))) return;
    float now = surfaceAt(cell);
    if (texelFetch(share, cell, 0).r <= 0.0) {
        vec2 sum = vec2(0.0);
        for (int i = 0; i < 9; i++) {
            ivec2 other = clamp(cell + ivec2(i % 3, i / 3) - 1, ivec2(0), size - 1);
            sum += texelFetch(share, other, 0).r * vec2(surfaceAt(other), 1.0);
        }
        now = sum.x / max(sum.y, 1e-9);
    }
    imageStore(rise, cell, vec4(now - imageLoad(shown, cell).r));
    imageStore(shown, cell, vec4(now));
}
