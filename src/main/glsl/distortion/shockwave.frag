#version 450
// Moves where the finished picture is sampled, by the sum of all live shockwaves.
// Distances are in frame heights, so that rings are round in a frame of any shape.

layout(location = 0) out vec4 color;

struct Wave {
    vec2 at;        // in the frame, 0 to 1
    float radius;   // speed * age
    float phase;    // phase_speed * age, wrapped
    float strength; // already faded
};

layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) readonly buffer Waves { Wave waves[]; };

layout(push_constant) uniform Rings {
    float width;
    float frequency;
    int count;
} rings;

const float TURN = 6.2831853;

void main() {
    vec2 size = vec2(textureSize(picture, 0));
    vec2 pixel = gl_FragCoord.xy / size;
    vec2 stretch = vec2(size.x / size.y, 1.0);

    vec2 offset = vec2(0.0);
    for (int i = 0; i < rings.count; i++) {
        Wave wave = waves[i];
        vec2 toCentre = (wave.at - pixel) * stretch;
        float r = length(toCentre);
        float band = min(rings.width - abs(wave.radius - r), 1.0);
        // The lower bound on r is far below a pixel, and above the rounding error at the very centre.
        if (band > 0.0 && r > 1e-6) {
            float angle = rings.frequency * r + wave.phase;
            angle -= TURN * round(angle / TURN); // sin is only accurate from -pi to pi
            offset += toCentre / r * wave.strength * sin(angle) * band;
        }
    }
    color = textureLod(picture, pixel + offset / stretch, 0.0);
}
