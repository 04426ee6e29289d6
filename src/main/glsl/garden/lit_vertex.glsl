// A vertex that blades.comp has placed and lit.

struct LitVertex {
    vec3 world;
    uint light; // square roots of shares of BRIGHTEST, and the share that is ambient
};

const float BRIGHTEST = 2.0;
