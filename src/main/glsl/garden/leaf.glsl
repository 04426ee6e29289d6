// Every blade, leaf and petal in the garden: a ribbon that leans out from its root along an arc, and sways.
#include "include/grid.glsl"

struct Leaf {
    vec3 root;     // y is from the ground, or from the water where that is higher
    float span;    // metres from root to tip
    float azimuth; // the way it leans
    float lean;    // radians from upright, at the root
    float curl;    // radians more by the tip
    float breadth; // metres
    uint rootColor; // square roots of linear colours
    uint tipColor;
    float waist;   // its share of full breadth at the root: 1 is a blade, 0 a petal
    float sway;    // radians
};

layout(binding = 6) readonly buffer Leaves { Leaf leaves[]; };

// `onLeaf` runs from -1 to 1 across, and from 0 to 1 along.
void shapeLeaf(out vec3 world, out vec3 normal, out vec3 tint, out vec2 onLeaf) {
    Leaf leaf = leaves[gridIndex()];
    onLeaf = gridPoint() * vec2(2.0, 1.0) - vec2(1.0, 0.0);
    float t = onLeaf.y;

    vec2 place = leaf.root.xz / garden.unit;
    float gust = sine(2.0 * garden.wind + 3.0 * place.x + place.y) + 0.5 * sine(5.0 * garden.wind - 7.0 * place.y + leaf.azimuth);
    vec3 outward = vec3(unitVector(leaf.azimuth), 0.0).xzy, up = vec3(0.0, 1.0, 0.0);
    float curl = leaf.curl + leaf.sway * gust * outward.x;
    float chord = leaf.lean + 0.5 * curl * t, here = leaf.lean + curl * t;
    vec3 side = cross(up, outward), face = up * sin(here) - outward * cos(here);

    float breadth = 0.5 * leaf.breadth * mix(2.6 * sqrt(t) * (1.0 - t) * (0.7 + 0.8 * t), 1.0 - t * t, leaf.waist);
    float ground = groundHeight(leaf.root.xz, 0.005 * garden.unit);
    float base = ground > 0.0 || leaf.waist > 0.7 ? max(ground, 0.0) : waterHeight(leaf.root.xz, 0.025 * garden.unit);
    float fold = COLUMNS > 1 ? 0.35 * abs(onLeaf.x) : 0.0; // along the midrib
    world = leaf.root + up * base + leaf.span * t * (outward * sin(chord) + up * cos(chord)) + breadth * (side * onLeaf.x + face * fold);
    normal = face - 0.4 * side * onLeaf.x;

    vec3 root = mix(unpackUnorm4x8(leaf.rootColor).rgb, unpackUnorm4x8(leaf.tipColor).rgb, t);
    tint = root * root;
}
