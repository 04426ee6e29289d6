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
    Outline(vec2(1.13, 0.60), vec2(0.75, -0.07), vec3(0.72, 0.0, 0.1), 0.004, 0.0),
    Outline(vec2(0.75, -0.08), vec2(0.12, -0.70), vec3(1.3, 2.8, 0.6), 0.008, 0.0),
    Outline(vec2(1.09, 0.63), vec2(0.86, -0.11), vec3(0.85, -0.3, 0.2), 0.008, 0.0),
    Outline(vec2(0.80, -0.13), vec2(0.13, -0.80), vec3(1.0, 2.1, 0.6), 0.02, 0.0),
    Outline(vec2(1.11, 0.63), vec2(0.76, -0.07), vec3(0.78, 0.2, 0.1), 0.005, 0.0),
    Outline(vec2(0.66, -0.08), vec2(0.13, -0.72), vec3(1.2, 2.0, 0.2), 0.032, 0.26),
    Outline(vec2(1.10, 0.55), vec2(0.83, -0.11), vec3(0.88, -0.4, 0.1), 0.026, 0.0),
    Outline(vec2(0.74, -0.12), vec2(0.11, -0.73), vec3(1.2, 2.3, 0.6), 0.03, 0.0),
    Outline(vec2(1.04, 0.65), vec2(0.84, -0.08), vec3(0.7, 1.2, 0.2), 0.0, 0.0),
    Outline(vec2(0.74, -0.12), vec2(0.13, -0.72), vec3(1.4, 2.7, 0.8), 0.005, 0.0));

const float LANES = 7.0; // between apex and tornus

// A point of a wing. Distances are positive inside.
struct Wing {
    vec2 at;
    bool fore;
    float edge;  // to the outline
    float front; // to the front edge
    float outer; // to the outer edge
    float rear;  // to the rear edge
    float fan;   // 0 towards the apex and LANES towards the tornus, with a vein at each whole number
    float lane;  // the same, for the nearest point of the outer margin
    float aside; // along that margin, from the middle of the lane
    float vein;  // to the nearest vein
};

vec2 arcGradient(vec2 p, vec2 a, vec2 b, float bow) {
    return normalize(vec2(a.y - b.y, b.x - a.x)) + bow * (p - 0.5 * (a + b));
}

// How far a point lies to the right of the circular arc from a to b. In this form the arc may be straight.
float insideArc(vec2 p, vec2 a, vec2 b, float bow) {
    float implicit = dot(normalize(vec2(a.y - b.y, b.x - a.x)), p - a) + 0.5 * bow * dot(p - a, p - b);
    return -2.0 * implicit / (length(arcGradient(p, a, b, bow)) + length(arcGradient(a, a, b, bow)));
}

float smoothMin(float a, float b, float radius) {
    float overlap = max(radius - abs(a - b), 0.0) / radius;
    return min(a, b) - 0.25 * radius * overlap * overlap;
}

// Veins fan out from the shoulder, and curve as they go.
float laneAt(vec2 p, Outline shape, bool fore) {
    float first = atan(shape.apex.y, shape.apex.x), last = atan(shape.tornus.y, shape.tornus.x);
    float share = (first - atan(p.y, p.x)) / (first - last);
    return LANES * (share + (fore ? 0.3 : 0.17 - 0.35 * share) * (length(p) - 0.75));
}

// The distance to the middle of the lane, walking in a direction.
float fromMidLane(vec2 p, vec2 direction, Outline shape, bool fore) {
    float lane = laneAt(p, shape, fore);
    return abs(fract(lane) - 0.5) * 0.01 / max(abs(laneAt(p + 0.01 * direction, shape, fore) - lane), 1e-4);
}

// The closed cell at the base of a wing, shaped like a long drop.
float insideCell(vec2 p, Outline shape, bool fore) {
    vec2 axis = normalize(fore ? shape.apex - vec2(0.0, 0.03) : shape.apex + shape.tornus);
    float along = dot(p, axis), across = abs(dot(p, vec2(-axis.y, axis.x)) - (fore ? 0.02 : 0.0));
    return smoothMin(0.2 * along - across, 0.7 * ((fore ? 0.58 : 0.42) - along - 0.5 * across), 0.04);
}

Wing wingAt(vec2 p, uint species, bool fore) {
    Outline shape = OUTLINES[2 * species + (fore ? 0 : 1)];
    Wing w;
    w.at = p;
    w.fore = fore;
    w.front = insideArc(p, vec2(0.0, fore ? 0.09 : 0.04), shape.apex, shape.bow.x);
    w.outer = insideArc(p, shape.apex, shape.tornus, shape.bow.y);
    w.rear = insideArc(p, shape.tornus, vec2(0.0, fore ? -0.03 : -0.02), shape.bow.z);

    // Marks along the outer edge are spaced where the veins cross it, and stand square to it.
    vec2 outward = normalize(arcGradient(p, shape.apex, shape.tornus, shape.bow.y));
    vec2 onMargin = p + (w.outer - 0.07) * outward;
    w.lane = laneAt(onMargin, shape, fore);
    w.aside = fromMidLane(onMargin, vec2(outward.y, -outward.x), shape, fore);

    float cell = insideCell(p, shape, fore);
    float laneWidth = length(p) * acos(dot(normalize(shape.apex), normalize(shape.tornus))) / LANES;
    w.fan = laneAt(p, shape, fore);
    w.vein = cell > 0.0 ? cell : smoothMin(-cell, abs(w.fan - round(w.fan)) * laneWidth, 0.015);

    float scalloped = w.outer - shape.scallop * abs(sine(PI * w.lane));
    w.edge = smoothMin(smoothMin(w.front, scalloped, 0.2), w.rear, 0.01 + 0.16 * min(length(p), 0.8));
    if (shape.tail > 0.0) {
        vec2 base = vec2(0.41, -0.64), way = normalize(vec2(0.33, -1.0));
        float down = clamp(dot(p - base, way) / shape.tail, 0.0, 1.0);
        float tail = 0.018 + 0.01 * down * down - distance(p, base + down * shape.tail * way);
        w.edge = -smoothMin(-w.edge, -tail, 0.07);
    }
    return w;
}
