// The water as a body feels it: the plane that best fits the surface across its waterline, and the body's exact
// displacement under that plane. So draught and stability owe nothing to the grid.

struct Felt {
    float level; // at the centre of mass
    vec2 slope;
    vec2 push;   // the mean slope over the immersed volume, which drives the body downhill
    float twist; // the moment of that slope about the vertical, in metres
    vec3 flow;
    bool nearLand;
};

// From the moments of sense.comp, in `totals`. Least squares on the heights and, with the weight of half a cell
// squared, on the slopes, which are all that a body smaller than a cell has to go by.
Felt feltWater(Placed body) {
    vec4 sea = body.motion.sea;
    Felt felt = Felt(sea.x, sea.yz, vec2(0.0), 0.0, vec3(body.motion.stream.x, sea.w, body.motion.stream.y), totals[5].y > 0.0);
    if (totals[0].w < 1e-20 || totals[3].w < 1e-20) return felt;
    vec4 mean = totals[0] / totals[0].w, second = totals[1] / totals[0].w, mixed = totals[2] / totals[0].w;
    vec2 variance = second.xy - mean.xy * mean.xy + 0.5;
    float covariance = second.z - mean.x * mean.y;
    vec2 perCell = inverse(mat2(variance.x, covariance, covariance, variance.y))
                   * (mixed.xy - mean.xy * mean.z + 0.5 * cellWidth() * mixed.zw);
    felt.level = mean.z - dot(perCell, mean.xy);
    felt.slope = perCell / cellWidth();

    vec4 centre = totals[3] / totals[3].w, bulk = totals[4] / totals[3].w;
    float near = nearSurface(body), cells = body.form.halfSize.w / cellWidth();
    felt.push = near * bulk.xy;
    // Blurring makes a small body look wide, and so lengthens its levers.
    felt.twist = near * cellWidth() * (centre.z - centre.x * bulk.y + centre.y * bulk.x) * cells * cells / (cells * cells + 2.0);
    felt.flow += near * vec3(bulk.z, second.w, bulk.w);
    return felt;
}

// A block lies `depth` under a plane, and its sides climb by `climb` across that plane. Returns the immersed part's
// moment about the block's centre, in sides, and its share of the volume. The two sides that climb least count as one,
// which is exact for a tilt about an axis and for any small tilt.
vec4 immersedBlock(float depth, vec3 climb) {
    vec3 size = abs(climb);
    vec3 steepest = size.y >= max(size.x, size.z) ? vec3(0, 1, 0) : size.x >= size.z ? vec3(1, 0, 0) : vec3(0, 0, 1);
    vec3 others = climb * (1.0 - steepest);
    float major = dot(size, steepest), minor = max(length(others), 1e-6 * major);
    // Across the minor direction, from -1/2 to 1/2, it is wholly under water up to `full` and dry from `dry`.
    float full = clamp((depth - 0.5 * major) / minor, -0.5, 0.5), dry = clamp((depth + 0.5 * major) / minor, -0.5, 0.5);
    float span = dry - full, middle = 0.5 * (full + dry), fall = minor / major;
    float wet = clamp((depth - minor * middle) / major + 0.5, 0.0, 1.0);
    float alongMinor = 0.5 * (full * full - 0.25) + span * (middle * wet - fall * span * span / 12.0);
    float alongMajor = 0.5 * span * (wet * (wet - 1.0) + fall * fall * span * span / 12.0);
    return vec4(alongMajor * steepest * sign(climb) + alongMinor * others / minor, full + 0.5 + span * wet);
}

// This invocation's part of the immersed share of the body (w), and of that share's moment about the centre of mass.
vec4 immersedPart(Placed body, Felt felt) {
    vec3 upward = vec3(-felt.slope.x, 1.0, -felt.slope.y), halfSize = body.form.halfSize.xyz;
    float depth = felt.level - body.motion.position.y;
    if (body.form.kind == SPHERE) {
        float cap = clamp(0.5 + 0.5 * depth / (halfSize.x * length(upward)), 0.0, 1.0);
        return vec4(0.0, 0.0, 0.0, cap * cap * (3.0 - 2.0 * cap) / float(LANES));
    }
    vec3 local = upward * body.axes;
    vec4 sum = vec4(0.0);
    for (int i = int(gl_LocalInvocationIndex); i < body.form.blocks; i += int(LANES)) {
        vec4 block = geometry[body.form.firstBlock + 2 * i];
        vec3 centre = body.form.boxCentre.xyz + block.xyz * halfSize;
        vec3 sides = geometry[body.form.firstBlock + 2 * i + 1].xyz * halfSize;
        vec4 wet = immersedBlock(depth - dot(local, centre), local * sides);
        sum += block.w * vec4(wet.w * centre + wet.xyz * sides, wet.w);
    }
    return vec4(body.axes * sum.xyz, sum.w);
}
