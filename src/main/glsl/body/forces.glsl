// Gravity, the water and a program's controls, applied to a body for one sub-step. Forces are per kilogram.

// Of critical damping in heave, pitch and roll: what eddies take, and what a body too small to make waves on the grid
// would lose to them.
const float EDDY_DAMPING = 0.06, RADIATION_DAMPING = 0.2;

// Skin friction, in units of the frequency of a wave of the body's size. It brings a drifting body to rest.
const float SKIN_FRICTION = 0.02;

struct Wetting {
    float lift;      // the mass of the whole body's volume of water, over the body's
    float displaced; // the same for the immersed volume
    float heaveRate; // the angular frequency of heave on a fixed surface
    float resolved;  // how far the grid carries the water that moves with it
    float awash;     // 1 while it breaks the surface
    float wet;       // 1 while it touches the water
};

Wetting wettingOf(Placed body, float share) {
    float lift = sub.density * body.form.boxCentre.w / body.form.gyration.w, cells = body.form.halfSize.w / cellWidth();
    float wet = min(4.0 * share * max(lift, 1.0), 1.0);
    return Wetting(lift, lift * share, sqrt(sub.gravity * lift / (2.0 * body.reach.y)),
                   nearSurface(body) * cells * cells / (cells * cells + 4.0), min(wet, 50.0 * (1.0 - min(share, 1.0))), wet);
}

// The body's mass with the water that it carries along. One so light, or so deep and narrow, that it would oscillate
// faster than a sub-step can follow is given just enough more. That leaves its equilibrium as it was.
vec3 inertiaOf(Placed body, Wetting wetting) {
    float lag = sub.seconds * (0.5 * sub.seconds + dashpotSeconds()) / (1.0 - COUPLING);
    float heave = lag * wetting.heaveRate * wetting.heaveRate * wetting.wet;
    float draught = 2.0 * body.reach.y * wetting.displaced / wetting.lift;
    float width = 2.0 * min(body.reach.x, body.reach.z) + 3.0 * cellWidth();
    float sway = lag * sub.gravity * wetting.displaced * draught / (width * cellWidth()) * wetting.resolved;
    float carried = 1.0 + 0.5 * wetting.displaced * (1.0 - wetting.resolved);
    return vec3(max(carried, sway), max(carried, heave), max(1.0, max(sway, heave)));
}

struct Load {
    vec3 force;
    vec3 torque;
};

// Returns the water's load. Drag is implicit, so it can stop a body but never turn it round.
Load accelerate(inout Placed body, BodyControl control, Felt felt, vec4 immersed) {
    Wetting wetting = wettingOf(body, immersed.w);
    vec3 inertia = inertiaOf(body, wetting), relative = body.motion.velocity.xyz - felt.flow, spin = body.motion.spin.xyz;
    float free = float(!body.kinematic), mass = body.form.gyration.w;
    if (!body.kinematic) {
        // Water that a body picks up takes its share of the momentum, which is the slam of a landing.
        vec3 kept = min(body.motion.inertia.xyz / inertia, 1.0);
        relative *= kept.xyx;
        spin *= kept.z;
    }

    vec3 buoyancy = sub.gravity * wetting.lift * vec3(-felt.push.x, 1.0, -felt.push.y);
    Load water = Load(immersed.w * buoyancy, cross(immersed.xyz, buoyancy));
    water.force.xz *= 1.0 + 0.5 * (1.0 - wetting.resolved);
    water.torque.y += sub.gravity * wetting.displaced * felt.twist;

    float skin = SKIN_FRICTION * sqrt(sub.gravity / body.form.halfSize.w) * wetting.displaced;
    float ratio = EDDY_DAMPING + RADIATION_DAMPING * (1.0 - wetting.resolved);
    float bobbing = 2.0 * ratio * wetting.heaveRate * wetting.awash * sqrt(inertia.y);
    float form = 0.5 * sub.density * immersed.w / mass;
    mat3 drag = body.axes * diagonal(form * length(relative) * body.form.dragArea.xyz) * transpose(body.axes)
                + diagonal(skin + vec3(0.0, bobbing, 0.0));
    mat3 gyration = gyrationOf(body.form, body.axes), tilting = diagonal(vec3(1, 0, 1));
    mat3 spinDrag = body.axes * diagonal(form * length(spin) * body.form.spinDrag.xyz) * transpose(body.axes)
                    + 2.0 * skin * gyration + bobbing * float(body.form.kind != SPHERE) * tilting * gyration * tilting;

    vec3 force = water.force + control.force.xyz / mass - vec3(0.0, sub.gravity, 0.0) - drag * relative;
    vec3 torque = water.torque + control.torque.xyz / mass - spinDrag * spin;
    relative += free * sub.seconds * (inverse(diagonal(inertia.xyx) + sub.seconds * drag) * force);
    spin += free * sub.seconds * (inverse(inertia.z * gyration + sub.seconds * spinDrag) * torque);

    if (!body.kinematic) body.motion.velocity.xyz = relative + felt.flow;
    body.motion.spin.xyz = spin;
    body.motion.inertia.xyz = inertia;
    return Load(mass * (water.force - drag * relative), mass * (water.torque - spinDrag * spin));
}

// The most that the controls add to how far a body goes in this sub-step.
float controlledTravel(Placed body, BodyControl control) {
    float stretch = distance(body.motion.position.xyz, control.target.xyz) + body.form.halfSize.w;
    float turn = sub.seconds * control.anchor.w;
    return sub.seconds * sub.seconds * length(control.force.xyz) / body.form.gyration.w + stretch * min(turn * turn, 1.0);
}

// An implicit damped spring, one axis of the world at a time.
void pullSpring(inout Rigid rigid, Placed body, BodyControl control) {
    float rate = control.anchor.w;
    if (rate == 0.0) return;
    vec3 lever = rotated(body.motion.orientation, control.anchor.xyz);
    int level = int(control.torque.w);
    vec3 stretch = (body.motion.position.xyz + lever - control.target.xyz) * vec3(1, 1 - level, 1);
    if (length(stretch) < control.force.w) return;
    stretch *= 1.0 - control.force.w / max(length(stretch), 1e-20);
    float resisting = sub.seconds * rate * (sub.seconds * rate + 2.0 * control.target.w);
    for (int i = 0; i < 3; i += 1 + level) {
        vec3 axis = vec3(equal(ivec3(i), ivec3(0, 1, 2)));
        float pull = sub.seconds * rate * rate * dot(stretch, axis) + resisting * dot(velocityAt(rigid, lever), axis);
        apply(rigid, lever, -axis * pull / (1.0 + resisting * response(rigid, lever, axis)));
    }
}
