// A body as the water sees it: blurred sideways by a cell, so that it moves smoothly over the grid and keeps its volume
// however small it is, and cut into a vertical column at each cell.

const int SLICES = 6;
const int FILL_LAYERS = 12;

// A slab from -halfSize to halfSize along each axis, blurred by `soft` to either side.
vec3 slabs(vec3 at, vec3 halfSize, vec3 soft) {
    return smoothstep(-soft, soft, at + halfSize) - smoothstep(-soft, soft, at - halfSize);
}

// The share of its box that a body fills, around a point of that box from -1 to 1.
float fillAt(BodyForm form, vec3 inBox) {
    ivec3 size = ivec3(form.fillAcross, FILL_LAYERS, form.fillAlong);
    vec3 at = clamp((0.5 * inBox + 0.5) * vec3(size) - 0.5, vec3(0.0), vec3(size - 1));
    ivec3 low = ivec3(at);
    vec3 weight = at - vec3(low);
    // Each entry has a sample, its neighbour along x, and the two beside those along z.
    int entry = form.firstFill + (low.y * size.z + low.z) * size.x + low.x;
    int above = low.y + 1 < size.y ? size.x * size.z : 0;
    vec4 layer = mix(geometry[entry], geometry[entry + above], weight.y);
    vec2 row = mix(layer.xy, layer.zw, weight.z);
    return mix(row.x, row.y, weight.x);
}

float occupancy(BodyForm form, vec3 local, vec3 soft) {
    if (form.kind == SPHERE) {
        // The last term of the divisor is the area that blurring adds to a disc.
        float squared = max(form.halfSize.x * form.halfSize.x - local.y * local.y, 0.0);
        float radius = max(sqrt(squared), soft.x);
        float edge = smoothstep(-soft.x, soft.x, radius - length(local.xz));
        return edge * squared / (radius * radius + 0.2 * soft.x * soft.x * min(soft.x / radius, 1.0));
    }
    vec3 inside = slabs(local, form.halfSize.xyz, soft);
    return inside.x * inside.y * inside.z * (form.kind == BOX ? 1.0 : fillAt(form, local / form.halfSize.xyz));
}

struct Column {
    float whole;      // metres of the body in it
    float immersed;   // metres of the body under water
    float waterplane; // how much of the cell the body takes at the water's level
};

// The water's level is `head` + `coupling` * immersed, which this solves for by going up through the slices.
Column columnAt(Placed body, vec2 xz, float head, float coupling) {
    vec3 origin = (vec3(xz.x, body.boxCentre.y, xz.y) - body.boxCentre) * body.axes;
    vec3 up = vec3(body.axes[0].y, body.axes[1].y, body.axes[2].y);
    vec3 sideways = cellWidth() * sqrt(max(1.0 - up * up, 0.0));

    vec3 slope = mix(up, vec3(1e-6), lessThan(abs(up), vec3(1e-6)));
    vec3 middle = -origin / slope, spread = (body.form.halfSize.xyz + sideways) / abs(slope);
    vec3 enters = middle - spread, leaves = middle + spread;
    float keel = max(max(enters.x, enters.y), max(enters.z, -body.reach.y));
    float top = min(min(leaves.x, leaves.y), min(leaves.z, body.reach.y));

    Column column = Column(0.0, 0.0, 0.0);
    if (top - keel < 1e-4 * body.reach.y) return column;
    float thickness = (top - keel) / float(SLICES);
    vec3 soft = sqrt(sideways * sideways + 0.25 * thickness * thickness * up * up);
    float rest = head - body.boxCentre.y - keel;
    for (int slice = 0; slice < SLICES; slice++) {
        float taken = occupancy(body.form, origin + (keel + (float(slice) + 0.5) * thickness) * up, soft);
        float room = thickness * (1.0 - coupling * taken);
        column.whole += taken * thickness;
        column.immersed += taken * thickness * clamp(rest / room, 0.0, 1.0);
        if (rest >= 0.0 && rest < room) column.waterplane = taken;
        rest -= room;
    }
    return column;
}

// What the wind's sea adds to the water's height at a point, less what the body's rise there takes from the dashpot.
float headBeside(Placed body, vec2 xz) {
    vec2 lever = xz - body.motion.position.xz;
    float rise = body.motion.velocity.y + body.motion.spin.z * lever.x - body.motion.spin.x * lever.y;
    return body.motion.sea.x + dot(body.motion.sea.yz, lever) + dashpotSeconds() * (body.motion.sea.w - rise);
}
