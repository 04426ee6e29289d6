// Contacts with the bed and with land, which is a wall of any height. Each invocation finds at most one of either kind,
// and one invocation then solves them all.

const uint OUTLINE = 32;
const int SOLVER_ROUNDS = 6;
const float BED_FRICTION = 0.5;

struct Contact {
    vec4 lever;   // w = the gap
    vec4 normal;  // w = the coefficient of friction
    vec4 impulse; // so far: xyz along the surface, w along the normal
};

shared Contact contacts[2 * LANES];
shared uint found[4];        // a bit for each contact
shared vec4 outline[OUTLINE]; // the body from above: a direction, and how far the body extends along it

void addContact(uint index, vec3 lever, vec3 normal, float gap, float friction) {
    contacts[index] = Contact(vec4(lever, gap), vec4(normal, friction), vec4(0.0));
    atomicOr(found[index / 32], 1u << (index % 32));
}

// The bed's upward normal and its height, from the cells round a point that are water.
vec4 bedAt(vec2 xz) {
    vec2 at = cellOfWorld(xz), weight = fract(at);
    vec4 depth, water;
    for (int i = 0; i < 4; i++) {
        ivec2 cell = withinGrid(ivec2(floor(at)) + ivec2(i % 2, i / 2));
        depth[i] = texelFetch(cells, cell, 0).w;
        water[i] = float(depth[i] > 0.0);
    }
    if (water == vec4(0.0)) return vec4(0.0, 1.0, 0.0, -1e30);
    depth = mix(vec4(dot(depth, water) / dot(water, water)), depth, water);
    vec2 alongZ = mix(depth.xy, depth.zw, weight.y), alongX = mix(depth.xz, depth.yw, weight.x);
    vec2 deepening = vec2(alongZ.y - alongZ.x, alongX.y - alongX.x) / sub.cell;
    return vec4(normalize(vec3(deepening.x, 1.0, deepening.y)), -mix(alongZ.x, alongZ.y, weight.x));
}

void findBed(Placed body, float travel) {
    uint lane = gl_LocalInvocationIndex;
    if (int(lane) >= body.form.points) return;
    vec3 point = body.boxCentre + body.axes * (geometry[body.form.firstPoint + int(lane)].xyz * body.form.halfSize.xyz);
    float radius = body.form.kind == SPHERE ? body.form.halfSize.x : 0.0;
    vec4 bed = bedAt(point.xz);
    float gap = (point.y - bed.w) * bed.y - radius;
    if (gap < travel) addContact(lane, point - radius * bed.xyz - body.motion.position.xyz, bed.xyz, gap, BED_FRICTION);
}

// The grid's four directions, and the rest round from the body's heading: so a flat wall and a flat side are both exact.
void traceOutline(Placed body) {
    uint lane = gl_LocalInvocationIndex;
    if (lane >= OUTLINE) return;
    vec2 heading = normalize(abs(body.axes[0].y) < 0.9 ? body.axes[0].xz : body.axes[2].xz);
    vec2 turn = unitVector(6.28318531 * (lane < 4 ? float(lane) / 4.0 : float(lane - 4) / float(OUTLINE - 4)));
    vec2 direction = lane < 4 ? round(turn) : mat2(heading, -heading.y, heading.x) * turn;
    outline[lane] = vec4(direction, support(body, vec3(direction.x, 0.0, direction.y)), 0.0);
}

void findShore(Placed body, float travel) {
    Region region = regionOf(body, travel + 0.5 * cellWidth(), 1);
    vec3 nearest = vec3(0.0, 0.0, travel);
    vec2 lever;
    for (int index = int(gl_LocalInvocationIndex); index < region.cells; index += int(LANES)) {
        ivec2 cell = cellOf(region, index);
        if (!isLand(cell)) continue;
        bvec4 closed = bvec4(isLand(cell + ivec2(1, 0)), isLand(cell + ivec2(0, 1)), isLand(cell - ivec2(1, 0)), isLand(cell - ivec2(0, 1)));
        if (all(closed)) continue;
        vec2 offset = worldOfCell(cell) - body.motion.position.xz;
        vec3 widest = vec3(0.0, 0.0, -1e30);
        for (uint i = 0; i < OUTLINE && widest.z < nearest.z; i++) {
            float gap = dot(outline[i].xy, offset) - 0.5 * dot(abs(outline[i].xy), sub.cell) - outline[i].z;
            if (gap > widest.z) widest = vec3(-outline[i].xy, gap);
        }
        // A side that more land covers cannot be touched: it would catch a body that slides along a wall.
        bool covered = dot(vec4(closed), step(0.3, vec4(widest.xy, -widest.xy))) > 0.0;
        if (covered || widest.z >= nearest.z) continue;
        nearest = widest;
        lever = clamp(vec2(0.0), offset - 0.5 * sub.cell, offset + 0.5 * sub.cell);
    }
    if (nearest.z >= travel) return;
    // The wall pushes a round body through its centre, whichever cell is found.
    bool circular = body.form.kind == SPHERE || body.form.kind == DISC;
    vec3 at = circular ? vec3(0.0) : vec3(lever.x, 0.0, lever.y);
    addContact(LANES + gl_LocalInvocationIndex, at, vec3(nearest.x, 0.0, nearest.y), nearest.z, 0.0);
}

// Lets the body close the contact's gap in this sub-step, and no more.
void solveContact(uint index, inout Rigid rigid) {
    Contact contact = contacts[index];
    vec3 lever = contact.lever.xyz, normal = contact.normal.xyz;
    float closing = -dot(velocityAt(rigid, lever), normal) - max(contact.lever.w, 0.0) / sub.seconds;
    float pressing = max(contact.impulse.w + closing / response(rigid, lever, normal), 0.0);
    apply(rigid, lever, (pressing - contact.impulse.w) * normal);

    vec3 sliding = velocityAt(rigid, lever), rubbing = contact.impulse.xyz;
    sliding -= dot(sliding, normal) * normal;
    if (dot(sliding, sliding) > 1e-20) rubbing -= sliding / response(rigid, lever, normalize(sliding));
    rubbing *= min(contact.normal.w * pressing / max(length(rubbing), 1e-20), 1.0);
    apply(rigid, lever, rubbing - contact.impulse.xyz);
    contacts[index].impulse = vec4(rubbing, pressing);
}

// Returns the mean shift that would undo the overlaps. A body that is wedged thus comes to rest between them.
vec3 solveContacts(inout Rigid rigid, float slop) {
    vec4 shift = vec4(0.0);
    if ((found[0] | found[1] | found[2] | found[3]) == 0) return shift.xyz;
    for (uint turn = 0; turn < 4 * SOLVER_ROUNDS; turn++) {
        for (uint bits = found[turn % 4]; bits != 0; bits &= bits - 1) {
            uint index = 32 * (turn % 4) + findLSB(bits);
            solveContact(index, rigid);
            float overlap = -contacts[index].lever.w - slop;
            if (overlap > 0.0) shift += vec4(overlap * contacts[index].normal.xyz, 1.0);
        }
    }
    return shift.xyz / max(shift.w, 1.0);
}
