#version 450
// Zeroes the pressure. A transfer would stall the compute passes round it, on every sub-step.

layout(local_size_x = 32, local_size_y = 4) in;
layout(binding = 0, r32f) uniform writeonly image2D pressures;

void main() {
    for (int row = 0; row < 4; row++) {
        ivec2 cell = ivec2(gl_GlobalInvocationID.x, 4 * gl_GlobalInvocationID.y + row);
        if (all(lessThan(cell, imageSize(pressures)))) imageStore(pressures, cell, vec4(0.0));
    }
}
