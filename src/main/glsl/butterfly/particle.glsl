// One classic butterfly: 48 bytes. Metres, seconds and radians.
#include "include/trig.glsl"

struct Particle {
    vec3 centre;
    float age;
    vec3 velocity;  // its heading too
    float lifetime; // 0 before its first birth
    float phase;    // of the wing beat
    uint color;     // linear RGBA8
    uint rng;       // a random state
    float turn;     // radians a second, to the left
};

// Columns: right, up and forward, for something that heads along `forward` with its wings level.
mat3 facing(vec3 forward) {
    forward = normalize(forward);
    vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), forward));
    return mat3(right, cross(forward, right), forward);
}
