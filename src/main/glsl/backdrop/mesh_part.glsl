// A run of a mesh's triangles that has one material.

layout(push_constant) uniform MeshPart {
    vec3 base;      // the diffuse colour is base + gain * the texel
    float gain;
    vec2 uvOrigin;  // the texture coordinates of the pond's top left corner
    vec2 uvPerPond; // and how far they run across it
    float radius;   // metres
    float bump;
    int firstCorner;
} part;
