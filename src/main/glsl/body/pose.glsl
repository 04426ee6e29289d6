// Where a floating body is, for any shader that follows one. Bodies.poses() is an array of these, by RigidBody.index().

struct Pose {
    vec4 position;    // of the centre of mass at the last tick, in metres; w = the height of the water there
    vec4 orientation; // a unit quaternion
    vec4 positionBefore;
    vec4 orientationBefore;
};

vec3 rotated(vec4 quaternion, vec3 v) {
    return v + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, v) + quaternion.w * v);
}

mat3 rotationOf(vec4 quaternion) {
    return mat3(rotated(quaternion, vec3(1, 0, 0)), rotated(quaternion, vec3(0, 1, 0)), rotated(quaternion, vec3(0, 0, 1)));
}

// `blend` is 0 at the tick before the last, and 1 at the last.
mat4x3 worldFromBody(Pose pose, float blend) {
    vec4 before = dot(pose.orientationBefore, pose.orientation) < 0.0 ? -pose.orientationBefore : pose.orientationBefore;
    mat3 axes = rotationOf(normalize(mix(before, pose.orientation, blend)));
    return mat4x3(axes[0], axes[1], axes[2], mix(pose.positionBefore.xyz, pose.position.xyz, blend));
}
