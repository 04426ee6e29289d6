// A vertex that blades.comp has placed and lit.

struct LitVertex {
    vec3 world;
    uint light; // bytes: the square roots of three shares of BRIGHTEST, then the share that is ambient over two bits for the cut
};

const float BRIGHTEST = 2.0;
