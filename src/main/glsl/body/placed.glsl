// A body where it is now, and the cells around it.

struct Placed {
    BodyForm form;
    BodyMotion motion;
    bool kinematic;
    mat3 axes;
    vec3 boxCentre;
    vec3 reach; // from boxCentre, along the world's axes
};

Placed placed(int slot) {
    Placed body;
    body.form = bodies[slot].form;
    body.kinematic = bodies[slot].kinematic == 1;
    body.motion = motions[2 * slot + sub.side];
    body.axes = body.form.kind == SPHERE ? mat3(1.0) : rotationOf(body.motion.orientation);
    body.boxCentre = body.motion.position.xyz + body.axes * body.form.boxCentre.xyz;
    body.reach = mat3(abs(body.axes[0]), abs(body.axes[1]), abs(body.axes[2])) * body.form.halfSize.xyz;
    return body;
}

// How much of a body the surface still feels, and it of the surface, once it has gone under.
float nearSurface(Placed body) {
    float over = body.motion.position.w - body.boxCentre.y - body.reach.y;
    return exp(-clamp(over / body.form.halfSize.w, 0.0, 30.0));
}

// The farthest that any point of the body can go in this sub-step, with room for what gravity adds.
float travelOf(Placed body) {
    float turning = body.form.kind == SPHERE ? 0.0 : length(body.motion.spin.xyz) * body.form.halfSize.w;
    return sub.seconds * (length(body.motion.velocity.xyz) + turning + sub.gravity * sub.seconds);
}

struct Region {
    ivec2 low;
    int width;
    int cells;
};

// The cells within `margin` metres of a body, and up to `rim` cells beyond the grid.
Region regionOf(Placed body, float margin, int rim) {
    vec2 reach = body.reach.xz + margin, last = vec2(gridSize() - 1 + rim);
    ivec2 low = ivec2(clamp(ceil(cellOfWorld(body.boxCentre.xz - reach)), vec2(-rim), last));
    ivec2 high = ivec2(clamp(floor(cellOfWorld(body.boxCentre.xz + reach)), vec2(-rim), last));
    ivec2 size = max(high - low + 1, 1);
    return Region(low, size.x, size.x * size.y);
}

ivec2 cellOf(Region region, int index) {
    return region.low + ivec2(index % region.width, index / region.width);
}

// In a pass with a workgroup for each part: whose it is, and which of the body's cells this invocation takes.
int slotOfPart() {
    return int(geometry[gl_WorkGroupID.x].x);
}

int firstCellOfPart(Placed body) {
    return int(gl_GlobalInvocationID.x) - body.form.firstPart * int(LANES);
}

int cellStride(Placed body) {
    return body.form.parts * int(LANES);
}
