// An obstacle: a box with rounded corners, in metres from the corner of the grid.

struct Pose {
    vec2 centre;
    vec2 axis; // along its longer side
};

struct Placed {
    Pose now;
    Pose before; // a tick ago
    vec2 halfSize;
    float radius;
    int state;
};

const int STILL = 0, MOVED = 1, REMOVED = 2;

vec2 toLocal(Pose pose, vec2 point) {
    vec2 offset = point - pose.centre;
    return vec2(dot(offset, pose.axis), offset.y * pose.axis.x - offset.x * pose.axis.y);
}

vec2 turn(Pose pose, vec2 local) {
    return local.x * pose.axis + local.y * vec2(-pose.axis.y, pose.axis.x);
}

// x = the distance to the outline, negative inside; yz = the outward normal, in the obstacle's own axes.
vec3 outline(Placed obstacle, vec2 local) {
    vec2 beyond = abs(local) - obstacle.halfSize, side = mix(vec2(-1.0), vec2(1.0), greaterThan(local, vec2(0.0)));
    float outside = length(max(beyond, 0.0));
    if (outside > 0.0) return vec3(outside - obstacle.radius, side * max(beyond, 0.0) / outside);
    return beyond.x > beyond.y ? vec3(beyond.x - obstacle.radius, side.x, 0.0)
                               : vec3(beyond.y - obstacle.radius, 0.0, side.y);
}

// The share of a cell that the obstacle leaves to the water.
float clearShare(Placed obstacle, vec2 point, vec2 cellMetres) {
    vec3 nearest = outline(obstacle, toLocal(obstacle.now, point));
    return clamp(0.5 + nearest.x / length(turn(obstacle.now, nearest.yz) * cellMetres), 0.0, 1.0);
}

// Whether the way between two points, in the obstacle's axes, crosses its centre line. This is what makes a wall of
// any thickness tight. The line lies a little aside, to miss cells' centres, and is a little long, to meet the next.
bool crosses(Placed obstacle, vec2 from, vec2 to, float cellSide) {
    float start = from.y - 0.0137 * cellSide, end = to.y - 0.0137 * cellSide;
    if ((start > 0.0) == (end > 0.0)) return false;
    return abs(mix(from.x, to.x, start / (start - end))) <= obstacle.halfSize.x + 0.05 * cellSide;
}
