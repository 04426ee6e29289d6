// Collisions between bodies, each taken as convex. Both bodies of a pair work out the same inelastic impulse from the
// same old motions, so momentum is kept and no order matters.

// The nearest point to `point` in a body, or for a hull in the box round it.
vec3 nearestIn(Placed body, vec3 point) {
    vec3 local = (point - body.boxCentre) * body.axes, halfSize = body.form.halfSize.xyz;
    if (body.form.kind == SPHERE) local *= halfSize.x / max(length(local), halfSize.x);
    if (body.form.kind == DISC) local.xz *= halfSize.x / max(length(local.xz), halfSize.x);
    return body.boxCentre + body.axes * clamp(local, -halfSize, halfSize);
}

const int AXES = 30;

// The directions that may part two bodies, likeliest first: the line between their nearest points and between their
// centres, each body's vertical and eight directions round it, and the normals to an edge of each.
vec3 candidateAxis(int index, Placed first, Placed second, vec3 between) {
    vec3 apart = first.boxCentre - second.boxCentre;
    if (index < 3) return index == 0 ? between : index == 1 ? apart : vec3(apart.x, 0.0, apart.z);
    if (index >= 21) {
        int edges = index - 21;
        return cross(first.axes * vec3(equal(ivec3(edges / 3), ivec3(0, 1, 2))),
                     second.axes * vec3(equal(ivec3(edges % 3), ivec3(0, 1, 2))));
    }
    int turn = (index - 3) / 2;
    float angle = 0.39269908 * float(turn - 4);
    vec3 local = turn == 8 ? vec3(0, 1, 0) : vec3(cos(angle), 0.0, sin(angle));
    return index % 2 == 0 ? first.axes * (local / first.form.halfSize.xyz) : second.axes * (local / second.form.halfSize.xyz);
}

struct Touch {
    vec3 point;
    vec3 normal; // from the second body to the first
    float gap;
};

// It stops looking once it finds a gap wider than `enough`.
Touch touchOf(Placed first, Placed second, float enough) {
    vec3 onSecond = 0.5 * (first.boxCentre + second.boxCentre), onFirst;
    for (int i = 0; i < 3; i++) {
        onFirst = nearestIn(first, onSecond);
        onSecond = nearestIn(second, onFirst);
    }
    // Bodies in one and the same place part along x.
    Touch touch = Touch(0.5 * (onFirst + onSecond), vec3(1, 0, 0), -1e30);
    vec3 apart = first.motion.position.xyz - second.motion.position.xyz;
    for (int index = 0; index < AXES && touch.gap < enough; index++) {
        vec3 axis = candidateAxis(index, first, second, onFirst - onSecond);
        if (dot(axis, axis) < 1e-14) continue;
        axis = normalize(dot(axis, apart) < 0.0 ? -axis : axis);
        float gap = dot(axis, apart) - support(first, -axis) - support(second, axis);
        if (gap > touch.gap) touch = Touch(touch.point, axis, gap);
    }
    return touch;
}

// What a body gets from the others.
struct Knocks {
    vec3 impulse;
    vec3 angularImpulse;
    vec3 shift; // metres, to undo an overlap without adding speed
    float count;
};

void collide(int slot, int other, inout Knocks knocks) {
    Placed first = placed(min(slot, other)), second = placed(max(slot, other));
    float travel = travelOf(first) + travelOf(second);
    Touch touch = touchOf(first, second, travel);
    if (touch.gap >= travel) return;
    knocks.count++;

    // A body that touches several others meets each with a share of its mass, or their impulses would add up to too much.
    Rigid a = rigidOf(first), b = rigidOf(second);
    vec3 leverA = touch.point - first.motion.position.xyz, leverB = touch.point - second.motion.position.xyz;
    float givesA = max(first.motion.spin.w, 1.0) * response(a, leverA, touch.normal) / first.form.gyration.w;
    float givesB = max(second.motion.spin.w, 1.0) * response(b, leverB, touch.normal) / second.form.gyration.w;
    float closing = dot(velocityAt(b, leverB) - velocityAt(a, leverA), touch.normal) - max(touch.gap, 0.0) / sub.seconds;
    float overlap = -touch.gap - min(slopOf(first), slopOf(second));

    bool isFirst = slot < other;
    vec3 away = (isFirst ? touch.normal : -touch.normal) / (givesA + givesB);
    vec3 impulse = away * max(closing, 0.0) / (isFirst ? first : second).form.gyration.w;
    knocks.impulse += impulse;
    knocks.angularImpulse += cross(isFirst ? leverA : leverB, impulse);
    knocks.shift += away * max(overlap, 0.0) * (isFirst ? givesA / max(first.motion.spin.w, 1.0) : givesB / max(second.motion.spin.w, 1.0));
}

// This invocation's share of the other bodies.
Knocks knocksOn(int slot) {
    Knocks knocks = Knocks(vec3(0.0), vec3(0.0), vec3(0.0), 0.0);
    vec4 own = moments[slot];
    for (int other = int(gl_LocalInvocationIndex); other < sub.count; other += int(LANES)) {
        vec4 sphere = moments[other];
        if (other != slot && sphere.w > 0.0 && distance(own.xyz, sphere.xyz) < own.w + sphere.w) collide(slot, other, knocks);
    }
    return knocks;
}
