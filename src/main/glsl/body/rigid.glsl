// A rigid body's answer to an impulse. Impulses are per kilogram of the body, so that sizes from a grain to a barge
// stay within a float's range.

struct Rigid {
    vec3 velocity;
    vec3 spin;
    vec3 yielding; // change of velocity for an impulse along each axis of the world
    mat3 turning;  // change of spin for an angular impulse
};

mat3 diagonal(vec3 v) {
    return mat3(v.x, 0.0, 0.0, 0.0, v.y, 0.0, 0.0, 0.0, v.z);
}

// The inertia tensor over the mass, along the world's axes.
mat3 gyrationOf(BodyForm form, mat3 axes) {
    vec3 d = form.gyration.xyz, p = form.products.xyz;
    return axes * mat3(d.x, p.x, p.y, p.x, d.y, p.z, p.y, p.z, d.z) * transpose(axes);
}

Rigid rigidOf(Placed body) {
    float free = float(!body.kinematic);
    vec3 inertia = body.motion.inertia.xyz;
    return Rigid(body.motion.velocity.xyz, body.motion.spin.xyz, free / inertia.xyx,
                 free / inertia.z * inverse(gyrationOf(body.form, body.axes)));
}

vec3 velocityAt(Rigid rigid, vec3 lever) {
    return rigid.velocity + cross(rigid.spin, lever);
}

// The change of speed along `direction` that a unit impulse along it makes at `lever`.
float response(Rigid rigid, vec3 lever, vec3 direction) {
    vec3 arm = cross(lever, direction);
    return dot(direction, rigid.yielding * direction) + dot(arm, rigid.turning * arm);
}

void apply(inout Rigid rigid, vec3 lever, vec3 impulse) {
    rigid.velocity += rigid.yielding * impulse;
    rigid.spin += rigid.turning * cross(lever, impulse);
}

// How far the body extends from its centre of mass along a unit vector.
float support(Placed body, vec3 direction) {
    if (body.form.kind == SPHERE) return body.form.halfSize.x;
    vec3 local = direction * body.axes, scaled = local * body.form.halfSize.xyz;
    if (body.form.kind == BOX) return abs(scaled.x) + abs(scaled.y) + abs(scaled.z);
    if (body.form.kind == DISC) return length(scaled.xz) + abs(scaled.y);
    float most = -1e30;
    for (int i = 0; i < body.form.points; i++) most = max(most, dot(scaled, geometry[body.form.firstPoint + i].xyz));
    return most + dot(local, body.form.boxCentre.xyz);
}

// Overlaps up to this deep are left alone, so that a contact at rest stays still.
float slopOf(Placed body) {
    vec3 halfSize = body.form.halfSize.xyz;
    return 0.01 * min(min(halfSize.x, halfSize.y), min(halfSize.z, cellWidth()));
}
