// Every blade, leaf, petal and stem in the garden: a ribbon that leans out from its root along an arc, and sways.
// Include garden/light.glsl, garden/foliage.glsl and include/grid_size.glsl first.
#include "garden/outline.glsl"

struct Leaf {
    vec3 root;     // y is from the ground at its anchor, or from the water where that is higher
    float span;    // metres from root to tip
    float azimuth; // the way it leans
    float lean;    // radians from upright, at the root
    float curl;    // radians more by the tip
    float breadth; // metres
    uint rootColor; // square roots of linear colours
    uint tipColor;
    float waist;   // its outline, from -1 for a rounded petal, by 0 for a pointed leaf, to 1 for a blade; 2 is a round stem
    float sway;    // radians
    vec2 anchor;   // x and z of its plant's foot
    float roll;    // radians about its length
    float cup;     // how far its edges rise, as a share of its half breadth
};

layout(binding = 9) readonly buffer Leaves { Leaf leaves[]; };

// The wind, from about -1 to 1.
float gustAt(vec2 place, float lag) {
    return 0.7 * sine(2.0 * garden.wind + 3.0 * place.x + place.y) + 0.35 * sine(5.0 * garden.wind - 7.0 * place.y + lag);
}

// The height that its plant stands or floats at.
float footOf(Leaf leaf) {
    float ground = groundHeight(leaf.anchor, 0.005 * garden.unit);
    return ground > 0.0 || leaf.sway > 0.0 ? max(ground, 0.0) : waterHeight(leaf.anchor, 0.025 * garden.unit);
}

int cutOf(Leaf leaf) {
    return PLAIN || leaf.waist > 0.7 ? UNCUT : leaf.waist > 0.3 ? LOBED : leaf.waist > -0.3 ? POINTED : ROUNDED;
}

// `onLeaf` runs from -1 to 1 across, and from 0 to 1 along.
void shapeLeaf(Leaf leaf, float foot, int cut, vec2 inGrid, out vec3 world, out vec3 normal, out vec3 tint, out vec2 onLeaf) {
    onLeaf = inGrid * vec2(2.0, 1.0) - vec2(1.0, 0.0);
    float t = onLeaf.y;

    vec3 outward = vec3(unitVector(leaf.azimuth), 0.0).xzy, up = vec3(0.0, 1.0, 0.0);
    float curl = leaf.curl + leaf.sway * gustAt(leaf.root.xz / garden.unit, leaf.azimuth) * outward.x;
    vec2 chord = unitVector(leaf.lean + 0.5 * curl * t), here = unitVector(leaf.lean + curl * t), roll = unitVector(leaf.roll * (0.5 + t));
    vec3 level = cross(up, outward), square = up * here.y - outward * here.x;
    vec3 side = level * roll.x + square * roll.y, face = square * roll.x - level * roll.y;

    world = leaf.root + leaf.span * t * (outward * chord.y + up * chord.x);
    world.x += 0.025 * world.y * min(world.y / garden.unit, 0.6) * gustAt(leaf.anchor / garden.unit, 0.0);
    world.y += foot;

    float outline = cut != UNCUT ? uncutOutline(cut, t) : mix(pointedOutline(t), leaf.waist < 0.0 ? roundedOutline(t) : 1.0 - t * t * t, abs(leaf.waist));
    if (leaf.waist > 1.5) {
        face = normalize(view.eye.xyz - world);
        side = normalize(cross(outward * here.y + up * here.x, face) + 1e-6);
        outline = 1.0 - 0.35 * t;
    }
    // What stands right before the camera narrows to nothing, and so never fills the frame.
    if (VIEWPOINT == CAMERA) outline *= smoothstep(0.07, 0.16, distance(view.eye.xyz, world) / max(garden.unit, length(view.eye.xyz) * 0.5));
    world += 0.5 * leaf.breadth * outline * (side * onLeaf.x + face * (COLUMNS > 1 ? leaf.cup * onLeaf.x * onLeaf.x : 0.0));
    normal = face - 1.2 * leaf.cup * side * onLeaf.x;
    if (COLUMNS > 1) {
        // An edge outgrows the midrib, and so waves. Lily petals, which float, are stiff.
        float waves = (leaf.sway > 0.0 ? 1.0 : 0.25) * onLeaf.x * onLeaf.x, phase = 13.0 * t + 9.0 * leaf.azimuth + 1.3 * onLeaf.x;
        world += 0.09 * leaf.breadth * outline * waves * sine(phase) * face;
        normal -= 0.6 * waves * cosine(phase) * cross(side, face);
    }

    vec3 root = mix(unpackUnorm4x8(leaf.rootColor).rgb, unpackUnorm4x8(leaf.tipColor).rgb, COLUMNS > 1 && leaf.waist < -0.9 ? smoothstep(0.25, 0.6, t + 0.3 * abs(onLeaf.x)) : t);
    tint = root * root;
}

// The shares of the sun and of the sky that reach a small leaf.
vec2 exposureAt(vec3 world) {
    return vec2(staticSunVisibility(world, 0.022), skyVisibility(world));
}

// A small leaf is a few pixels wide and lies many deep, so it is lit at its vertices.
vec4 vertexRadiance(vec3 world, vec3 normal, vec3 tint, vec2 exposure) {
    normal = normalize(normal) * sign(dot(normal, view.eye.xyz - world));
    return leafRadiance(tint, world, normal, SUNLIGHT * exposure.x, exposure.y);
}
