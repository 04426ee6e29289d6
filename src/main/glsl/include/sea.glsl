// The wind's waves: a sum of plane waves, about the middle of the grid and the present moment. Sea.java chooses them.
// Define SEA_BINDING first.

struct SeaWave {
    vec2 wavevector; // radians a metre
    float amplitude; // metres, in deep water
    float phase;
    float frequency; // radians a second, as seen from the moving water
};

layout(binding = SEA_BINDING) readonly buffer Sea {
    vec2 current;
    float significantHeight;
    float gravity;
    int count;
    SeaWave waves[];
} sea;

// The share of a wave's amplitude that lives in water of a depth, by Kitaigorodskii's factor on the spectrum.
float inShallows(float frequency, float depth) {
    float x = min(frequency * sqrt(depth / sea.gravity), 2.0);
    return sqrt(x < 1.0 ? 0.5 * x * x : 1.0 - 0.5 * (2.0 - x) * (2.0 - x));
}

// Waves break before their significant height passes 0.6 of the depth.
float belowBreaking(float depth) {
    return min(1.0, 0.6 * depth / max(sea.significantHeight, 1e-9));
}

// The cosine and the sine of a wave's phase.
vec2 phaseAt(SeaWave wave, vec2 xz) {
    float turns = (dot(wave.wavevector, xz) + wave.phase) / 6.28318531;
    float angle = 6.28318531 * (turns - roundEven(turns));
    return vec2(cos(angle), sin(angle));
}
