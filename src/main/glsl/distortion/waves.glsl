// The live shockwaves. Distances are in frame heights, so that rings are round in a frame of any shape.

struct Wave {
    vec2 at;          // in the frame, 0 to 1
    float radius;     // speed * age
    float phase;      // phase_speed * age, wrapped
    float strength;   // already faded
    float crest;      // likewise
    float clearDepth; // an anchored wave leaves alone what is nearer than this,
    float fullDepth;  // and has its whole effect from this depth on
};

layout(binding = 1) readonly buffer Waves { Wave waves[]; };

layout(push_constant) uniform Rings {
    float width;
    float frequency;
    int count;
    float aspect;
    float fringe;
} rings;
