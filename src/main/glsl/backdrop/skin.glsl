// How the pond and the texture lie on a mesh.

layout(push_constant) uniform Skin {
    vec2 sheetOrigin; // the texture coordinates of the pond's top left corner
    float sheetSide;  // and how far they run across it
    float radius;     // metres
    float bump;
} skin;
