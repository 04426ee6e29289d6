// The 6 by 6 cells round one block of 2 by 2, held in registers, and the blur that does not cross walls.
// Loops over a window are unrolled, so the compiler drops whatever the middle block does not depend on.
#extension GL_EXT_control_flow_attributes : require

// Shape images hold a block in a texel, row by row, inside a border of one empty texel. pack.comp writes them.
layout(binding = 0) uniform sampler2D waterImage;
layout(binding = 1) uniform sampler2D passXImage;
layout(binding = 2) uniform sampler2D passYImage;

const int SIDE = 6, CELLS = SIDE * SIDE;
const int MIDDLE = 2 * SIDE + 2;
const ivec4 BLOCK = ivec4(0, 1, SIDE, SIDE + 1);

float water[CELLS]; // share of the cell; negative if the cell is cut off from its parent
float passX[CELLS]; // share of the difference that a blur passes through the face after the cell
float passY[CELLS];

// The first cell of one of the nine blocks.
int blockStart(int x, int y) {
    return 2 * (y * SIDE + x);
}

void put(inout float window[CELLS], int first, vec4 block) {
    [[unroll]] for (int i = 0; i < 4; i++) window[first + BLOCK[i]] = block[i];
}

vec4 take(float window[CELLS], int first) {
    return vec4(window[first], window[first + 1], window[first + SIDE], window[first + SIDE + 1]);
}

// Any four cells of an R32F image, row by row.
vec4 gather(sampler2D image, ivec2 firstCell) {
    return textureGather(image, vec2(firstCell + 1) / vec2(textureSize(image, 0))).wzxy;
}

// Returns whether the window is open water of one depth, where every block has the same weights. Fetches bound the
// speed of a large level, so it skips them in open water; a small level would only wait for the answer.
bool loadShape(ivec2 block) {
    ivec2 size = textureSize(passXImage, 0);
    vec2 marks = size.x * size.y > 20000 ? texelFetch(passXImage, block + 1, 0).xy : vec2(0.0);
    [[unroll]] for (int i = 0; i < CELLS; i++) {
        water[i] = 1.0;
        passX[i] = passY[i] = 0.25;
    }
    if (marks.x >= 0.0) {
        [[unroll]] for (int y = 0; y < 3; y++) {
            [[unroll]] for (int x = 0; x < 3; x++) {
                put(water, blockStart(x, y), texelFetch(waterImage, block + ivec2(x, y), 0));
                put(passX, blockStart(x, y), abs(texelFetch(passXImage, block + ivec2(x, y), 0)));
                put(passY, blockStart(x, y), texelFetch(passYImage, block + ivec2(x, y), 0));
            }
        }
    }
    return marks.y < 0.0;
}

// On land this is large, and multiplies zero.
float perWater(int cell) {
    return 1.0 / max(abs(water[cell]), 1e-9);
}

// [1 2 1] / 4 as an exchange between neighbours: it keeps volume, and is its own transpose. The window's rim goes stale.
void blur(inout float field[CELLS], float pass[CELLS], int stride) {
    float before[CELLS] = field;
    [[unroll]] for (int i = stride; i < CELLS - stride; i++) {
        float outward = pass[i] * (before[i + stride] - before[i]);
        float inward = pass[i - stride] * (before[i] - before[i - stride]);
        field[i] += (outward - inward) * perWater(i);
    }
}

// The water that each cell of a block gives to its parent.
vec4 joinedWater(int first) {
    return max(take(water, first), 0.0);
}

float sum(vec4 v) {
    return (v.x + v.y) + (v.z + v.w);
}
