// The live shockwaves. Distances are in frame heights, so that rings are round in a frame of any shape.

struct Wave {
    vec2 at;          // from the top left corner
    float radius;     // speed * age
    float turns;      // phase_speed * age, wrapped, in whole turns
    float strength;   // already faded
    float crest;      // likewise
    float clearDepth; // an anchored wave leaves alone what is nearer than this,
    float fullDepth;  // and has its whole effect from this depth on
};

// Padded to a multiple of 32 with waves that have no strength.
layout(binding = 1) readonly buffer Waves { Wave waves[]; };

layout(push_constant) uniform Rings {
    float width;
    float turns; // of ripple, in one frame height
    int count;
    float aspect;
    float fringe;
} rings;
