#version 450
// Advances one body by a sub-step. The workgroup shares out its blocks, its neighbours and the ground; then one
// invocation integrates, by semi-implicit Euler.
#include "include/trig.glsl"
#include "body/step.glsl"

layout(binding = 5) readonly buffer Moments { vec4 moments[]; };

#include "body/land.glsl"
#include "body/placed.glsl"
#include "body/total.glsl"
#include "body/felt.glsl"
#include "body/rigid.glsl"
#include "body/pairs.glsl"
#include "body/ground.glsl"
#include "body/forces.glsl"

// The share of an overlap that one sub-step undoes.
const float PARTING = 0.5;

vec4 turned(vec4 orientation, vec3 turn) {
    vec2 halfAngle = unitVector(0.5 * length(turn));
    vec3 axis = length(turn) > 1e-2 ? halfAngle.y * normalize(turn) : 0.5 * turn;
    return normalize(vec4(halfAngle.x * orientation.xyz + orientation.w * axis + cross(axis, orientation.xyz),
                          halfAngle.x * orientation.w - dot(axis, orientation.xyz)));
}

// The spin that keeps the angular momentum through a turn, short of any energy that the step's error would add.
vec3 spinAfter(Placed body, vec4 orientation, vec3 spin) {
    if (body.form.kind == SPHERE) return spin;
    vec3 momentum = gyrationOf(body.form, body.axes) * spin;
    vec3 after = inverse(gyrationOf(body.form, rotationOf(orientation))) * momentum;
    float energy = dot(momentum, spin), energyAfter = dot(momentum, after);
    return energyAfter > max(energy, 1e-30) ? after * sqrt(max(energy, 0.0) / energyAfter) : after;
}

BodyMotion advanced(Placed body, BodyControl control, Felt felt, vec4 immersed, Knocks knocks) {
    Rigid knocked = rigidOf(body);
    body.motion.velocity.xyz += knocked.yielding * knocks.impulse;
    body.motion.spin.xyz += knocked.turning * knocks.angularImpulse;
    Load water = accelerate(body, control, felt, immersed);

    Rigid rigid = rigidOf(body);
    vec3 position = body.motion.position.xyz;
    if (!body.kinematic) {
        pullSpring(rigid, body, control);
        position += PARTING * (knocks.shift + solveContacts(rigid, slopOf(body)));
    }
    // Beyond the grid there is no knowing where land lies, so a body there only rides the sea, or comes straight back.
    vec2 halfPond = 0.5 * vec2(gridSize()) * sub.cell, beyond = abs(position.xz) / halfPond;
    if (sub.open && !body.kinematic) {
        vec2 outward = step(1.0, beyond) * step(0.0, position.xz * rigid.velocity.xz);
        rigid.velocity.xz *= (1.0 - outward) * step(max(beyond.x, beyond.y), 1.05);
    }
    position += sub.seconds * rigid.velocity;
    vec4 orientation = turned(body.motion.orientation, sub.seconds * rigid.spin);
    if (!body.kinematic) {
        rigid.spin = spinAfter(body, orientation, rigid.spin);
        if (!sub.open) position.xz = clamp(position.xz, -halfPond, halfPond);
    }

    body.motion.position = vec4(position, felt.level);
    body.motion.orientation = orientation;
    body.motion.velocity = vec4(rigid.velocity, 0.0);
    body.motion.spin = vec4(rigid.spin, knocks.count);
    body.motion.force.xyz = mix(body.motion.force.xyz, water.force, sub.tickShare);
    body.motion.torque.xyz = mix(body.motion.torque.xyz, water.torque, sub.tickShare);
    return body.motion;
}

void main() {
    int slot = int(gl_WorkGroupID.x);
    uint lane = gl_LocalInvocationIndex;
    Placed body = placed(slot);
    if (body.form.kind == NONE) return;
    if (lane < TERMS) {
        vec4 total = vec4(0.0);
        for (int part = 0; part < body.form.parts; part++) total += moments[sub.count + (body.form.firstPart + part) * TERMS + lane];
        totals[lane] = total;
    }
    if (lane < 4) found[lane] = 0;
    traceOutline(body);
    barrier();

    Felt felt = feltWater(body);
    Knocks knocks = Knocks(vec3(0.0), vec3(0.0), vec3(0.0), 0.0);
    if (!body.kinematic) {
        float travel = travelOf(body) + controlledTravel(body, bodies[slot].control);
        knocks = knocksOn(slot);
        if (all(lessThan(abs(body.motion.position.xz), 0.5 * vec2(gridSize()) * sub.cell + 1e-3 * sub.cell))) findBed(body, travel);
        if (felt.nearLand || travel > cellWidth()) findShore(body, travel);
    }
    terms[0][lane] = immersedPart(body, felt);
    terms[1][lane] = vec4(knocks.impulse, knocks.count);
    terms[2][lane] = vec4(knocks.angularImpulse, 0.0);
    terms[3][lane] = vec4(knocks.shift, 0.0);
    sumTerms(4);
    if (lane != 0) return;
    knocks = Knocks(totals[1].xyz, totals[2].xyz, totals[3].xyz, totals[1].w);
    motions[2 * slot + 1 - sub.side] = advanced(body, bodies[slot].control, felt, totals[0], knocks);
}
