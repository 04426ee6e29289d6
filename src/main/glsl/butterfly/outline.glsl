// The shape and the veins of a wing, as distances that patterns can be painted from.
// A wing is a triangle with bowed sides and round corners: shoulder, apex (front outer) and tornus (rear outer).

struct Outline {
    vec2 apex;
    vec2 tornus;
    vec3 bow;      // curvature of the front, outer and rear edges; positive bulges
    float scallop; // depth of the waves in the outer edge
    float tail;    // length
};

// Fore and hind, for each species.
const Outline OUTLINES[2 * SPECIES] = Outline[](
    Outline(vec2(1.16, 0.64), vec2(0.66, -0.10), vec3(0.55, -0.12, 0.1), 0.004, 0.0),
    Outline(vec2(0.74, 0.00), vec2(0.12, -0.66), vec3(0.5, 2.9, 0.5), 0.008, 0.0),
    Outline(vec2(1.10, 0.66), vec2(0.80, -0.14), vec3(0.7, -0.2, 0.1), 0.008, 0.0),
    Outline(vec2(0.84, -0.02), vec2(0.13, -0.80), vec3(0.4, 1.9, 0.5), 0.02, 0.0),
    Outline(vec2(1.12, 0.66), vec2(0.70, -0.10), vec3(0.65, 0.1, 0.1), 0.005, 0.0),
    Outline(vec2(0.68, 0.00), vec2(0.13, -0.74), vec3(0.5, 2.0, 0.1), 0.032, 0.3),
    Outline(vec2(1.10, 0.58), vec2(0.78, -0.14), vec3(0.75, -0.3, 0.1), 0.026, 0.0),
    Outline(vec2(0.76, -0.04), vec2(0.11, -0.72), vec3(0.5, 2.2, 0.5), 0.03, 0.0),
    Outline(vec2(1.06, 0.66), vec2(0.78, -0.12), vec3(0.55, 0.9, 0.1), 0.0, 0.0),
    Outline(vec2(0.78, 0.00), vec2(0.13, -0.70), vec3(0.6, 2.8, 0.7), 0.005, 0.0));

const float LANES = 7.0; // between apex and tornus

// A point of a wing. Distances are positive inside.
struct Wing {
    vec2 at;
    bool fore;
    float edge;  // to the outline
    float front; // to the front edge
    float outer; // to the outer edge
    float rear;  // to the rear edge
    float lane;  // 0 at the apex and LANES at the tornus, with a vein at each whole number
    float aside; // from the middle of its lane
    float cell;  // to the vein round the cell at the wing's base
    float vein;  // to the nearest vein
};

// How far a point lies to the right of the circular arc from a to b.
float insideArc(vec2 p, vec2 a, vec2 b, float bow) {
    vec2 outward = normalize(vec2(a.y - b.y, b.x - a.x)), offset = p - 0.5 * (a + b);
    float halfSquared = 0.25 * dot(b - a, b - a);
    float implicit = dot(outward, offset) + 0.5 * bow * (dot(offset, offset) - halfSquared);
    return -2.0 * implicit / (length(outward + bow * offset) + sqrt(1.0 + bow * bow * halfSquared));
}

float smoothMin(float a, float b, float radius) {
    float overlap = max(radius - abs(a - b), 0.0) / radius;
    return min(a, b) - 0.25 * radius * overlap * overlap;
}

float bearing(vec2 offset) {
    return atan(offset.y, offset.x);
}

Wing wingAt(vec2 p, uint species, bool fore) {
    Outline shape = OUTLINES[2 * species + (fore ? 0 : 1)];
    Wing w;
    w.at = p;
    w.fore = fore;

    // Veins fan out from the cell, and curve as they go.
    vec2 axis = normalize(shape.apex + shape.tornus), focus = (fore ? 0.1 : 0.02) * axis;
    float first = bearing(shape.apex - focus), last = bearing(shape.tornus - focus), radius = distance(p, focus);
    float share = (first - bearing(p - focus)) / (first - last);
    share += (fore ? 0.3 : 0.25 * (1.0 - 2.0 * share)) * (radius - 0.75) * (fore ? 1.0 : 0.7);
    w.lane = LANES * share;
    float laneWidth = radius * (first - last) / LANES;
    w.aside = abs(fract(w.lane) - 0.5) * laneWidth;

    vec2 along = fore ? normalize(shape.apex - vec2(0.0, 0.08)) : axis;
    vec2 inCell = vec2(dot(p, along), dot(p, vec2(-along.y, along.x)) - (fore ? 0.02 : 0.0));
    float cellLength = fore ? 0.58 : 0.42;
    w.cell = smoothMin(0.17 * inCell.x - abs(inCell.y), 0.7 * (cellLength - inCell.x - 0.5 * abs(inCell.y)), 0.04);
    w.vein = w.cell > 0.0 ? w.cell : smoothMin(-w.cell, 0.5 * laneWidth - w.aside, 0.02);

    w.front = insideArc(p, vec2(0.0, fore ? 0.09 : 0.04), shape.apex, shape.bow.x);
    w.outer = insideArc(p, shape.apex, shape.tornus, shape.bow.y);
    w.rear = insideArc(p, shape.tornus, vec2(0.0, fore ? -0.03 : 0.0), shape.bow.z);
    float scalloped = w.outer - shape.scallop * abs(sin(PI * w.lane));
    w.edge = smoothMin(smoothMin(w.front, scalloped, fore ? 0.17 : 0.1), w.rear, 0.09 * smoothstep(-0.1, 0.4, length(p)));

    if (shape.tail > 0.0) {
        vec2 base = vec2(0.41, -0.64), way = normalize(vec2(0.33, -1.0));
        float down = clamp(dot(p - base, way) / shape.tail, 0.0, 1.0);
        float tail = 0.016 + 0.012 * down * down - distance(p, base + down * shape.tail * way);
        w.edge = -smoothMin(-w.edge, -tail, 0.06);
    }
    return w;
}
