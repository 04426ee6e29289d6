// What the flight knows of the world in one tick. Positions are in the world, in metres.

layout(push_constant) uniform FlightStep {
    vec4 eye;
    vec2 pondMetres;
    vec2 halfExtent; // of the ellipse that they keep to
    float ceiling;
    float speed;
    float wingspan;
    float flapIntensity;
    float flapSpeed;
    float streams;   // the share that flies in streams
    float seconds;   // of this tick; 0 in the one that places them
    int seed;
    int perches;
    int threats;
    int obstacles;
    int touchWater;
    uint count;      // of butterflies
} flight;

// The perches, then the threats, then the obstacles.
layout(binding = 0) readonly buffer Surroundings { vec4 surroundings[]; };

// Its centre and radius.
vec4 perchAt(uint i) {
    return surroundings[i];
}

// Its xz on the water, its reach, and the seconds of flight that it causes.
vec4 threatAt(uint i) {
    return surroundings[flight.perches + i];
}

// The centre and radius of a post's round top.
vec4 obstacleAt(uint i) {
    return surroundings[flight.perches + flight.threats + i];
}

const float BANK_HEIGHT = 0.06;
const vec4 NOTHING_NEAR = vec4(0.0, 1.0, 0.0, 1e9);

// A bound on the height of the ground: open water in the middle, and the bank from well inside the pond's edges.
float groundAt(vec2 xz) {
    return BANK_HEIGHT * smoothstep(0.45, 0.7, length(2.0 * xz / flight.pondMetres));
}

// The height that is `share` of the way from the lowest safe cruise to the ceiling.
float altitude(float share) {
    float lowest = BANK_HEIGHT + 0.8 * flight.wingspan;
    return mix(lowest, max(lowest, flight.ceiling - 0.3 * flight.wingspan), clamp(share, 0.0, 1.0));
}

// Each has a preferred height, and most are low. `roll`, from 0 to 1, moves it for a while.
float cruiseHeightOf(uint index, float roll) {
    float preference = hash4(ivec2(index, 0)).y;
    return altitude(mix(preference * preference, roll, 0.35 * preference + 0.1));
}

// The way out of an obstacle (xyz), and the gap between it and the wing tips of a butterfly at `centre` (w).
vec4 clearance(vec4 post, vec3 centre) {
    vec3 away = centre - vec3(post.x, min(centre.y, post.y), post.z) + vec3(1e-6, 0.0, 0.0);
    return vec4(normalize(away), length(away) - post.w - 0.5 * flight.wingspan);
}

// The same for the nearest.
vec4 leastClearance(vec3 centre) {
    vec4 least = NOTHING_NEAR;
    for (int i = 0; i < flight.obstacles; i++) {
        vec4 other = clearance(obstacleAt(i), centre);
        if (other.w < least.w) least = other;
    }
    return least;
}

// The level way out of the worst threat (xy) and how long to flee (z), which is 0 where there is no threat.
// A threat lies along the line of sight to its point on the water, so it startles what it seems to touch on screen.
vec3 escapeAt(vec3 centre) {
    vec3 worst = vec3(0.0);
    for (int i = 0; i < flight.threats; i++) {
        vec4 threat = threatAt(i);
        vec2 away = centre.xz - mix(threat.xy, flight.eye.xz, min(centre.y / flight.eye.y, 1.0));
        if (length(away) < threat.z && threat.w > worst.z) worst = vec3(normalize(away + 1e-6), threat.w);
    }
    return worst;
}

bool fliesInStream(uint index) {
    return hash4(ivec2(index, 1)).x * 0.999 < flight.streams;
}

// Five streams wind round one another as they circle the pond. This is the point of a
// butterfly's own line within its stream, at an azimuth.
vec3 streamAt(uint index, float azimuth) {
    uint own = scramble(index);
    float reach = sqrt(-2.0 * log(1.0 - random(own))), around = 2.0 * PI * random(own); // a normal distribution
    float twist = 3.0 * azimuth + 2.0 * PI * floor(5.0 * random(own)) / 5.0;
    vec2 across = vec2(cosine(twist), sine(twist)) + 0.2 * reach * vec2(cosine(around), sine(around));
    vec2 xz = flight.halfExtent * (0.72 + 0.2 * across.x) * vec2(sine(azimuth), cosine(azimuth));
    return vec3(xz.x, altitude(0.5 + 0.38 * across.y), xz.y);
}
