// Turns a behaviour into the velocity, turn and pose for the coming tick.

const float FOLDED = 1.5; // the angle of closed wings

// The share of a gap that closes in one tick, at a rate per second. Unlike rate * seconds, it never overshoots.
float smoothing(float rate) {
    return 1.0 - exp(-rate * flight.seconds);
}

// The speed that closes that share of a gap of 1.
float gain(float rate) {
    return flight.seconds > 0.0 ? smoothing(rate) / flight.seconds : rate;
}

float turnToward(Butterfly b, vec2 way) {
    return principalAngle(atan(way.x, way.y + 1e-9) - b.heading);
}

struct Steering {
    float turn;
    float pace;  // as a share of the speed setting
    float climb; // likewise
    float slip;  // likewise, sideways
};

Steering freeFlight(Butterfly b, uint index, vec3 escape) {
    // Two octaves over the behaviour's own clock: long curves, and the sudden swerves that butterflies are known by.
    float lane = float(b.rng >> 20);
    vec4 drift = 2.0 * noise4(vec2(1.3 * b.timer, lane)) - 1.0, jitter = 2.0 * noise4(vec2(5.0 * b.timer, -lane)) - 1.0;
    float height = cruiseHeightOf(index, unpackUnorm4x8(b.rng).w);
    Steering steering = Steering(2.4 * drift.x + 4.5 * jitter.x, 0.95 + 0.45 * drift.y, 0.15 + 1.4 * jitter.z + 0.4 * drift.z, jitter.x);
    if (behaviourOf(b) == GLIDE) steering = Steering(1.8 * drift.x, 1.2, -0.45, 0.0);

    vec2 inBounds = b.centre.xz / flight.halfExtent;
    if (fliesInStream(index)) {
        float lead = min(0.6 * flight.speed / length(flight.halfExtent) + 0.02, 1.0);
        vec3 ahead = streamAt(index, atan(inBounds.x, inBounds.y + 1e-9) + lead);
        steering.turn = 0.6 * steering.turn + gain(5.0) * turnToward(b, ahead.xz - b.centre.xz);
        steering.climb = 0.5 * steering.climb + (ahead.y - b.centre.y) / (distance(ahead.xz, b.centre.xz) + 1e-6);
    } else {
        float strayed = smoothstep(0.75, 1.1, length(inBounds));
        steering.turn = mix(steering.turn, gain(2.0) * turnToward(b, -b.centre.xz), 0.85 * strayed);
        steering.climb += clamp(2.0 * (height - b.centre.y) / flight.ceiling, -0.6, 0.6);
    }
    if (behaviourOf(b) == RISE) steering = Steering(0.6 * steering.turn, 0.75, 0.85 + 0.4 * jitter.z, 0.5 * steering.slip);
    if (behaviourOf(b) == FLEE) {
        steering.turn = escape.z > 0.0 ? gain(9.0) * turnToward(b, escape.xy) : 2.0 * jitter.x;
        steering.pace = 1.5 + 1.8 * min(b.timer, 1.0);
        steering.climb += 0.4;
    }
    steering.climb = min(steering.climb, (altitude(1.0) - b.centre.y) / flight.wingspan);
    return steering;
}

vec4 poseFor(Butterfly b, float low) {
    if (behaviourOf(b) == REST) {
        // Folded on arrival and before leaving; in between it basks, opening its wings slowly.
        float basking = smoothstep(0.5, 1.3, b.timer) * (1.0 - smoothstep(2.3, 3.3, b.timer));
        basking += (1.0 - smoothstep(0.3, 1.2, abs(b.timer - 5.4))) * 0.8 * step(0.6, unpackUnorm4x8(b.rng).z);
        return vec4(0.0, 0.06, mix(FOLDED, 0.2, basking), 0.0);
    }
    float bank = clamp(0.15 * b.turn, -0.65, 0.65);
    float pitch = clamp(0.22 + 0.3 * b.velocity.y / max(flight.speed, 1e-3), -0.1, 0.6);
    vec4 flying = behaviourOf(b) == GLIDE ? vec4(1.4 * bank, 0.04, 0.27, 0.04 * flight.flapIntensity)
                                    : vec4(bank, pitch, 0.35, flight.flapIntensity);
    // Close to a surface it stays level and beats high, so that no wing goes through.
    return mix(flying, vec4(0.0, 0.15, 0.85, min(flight.flapIntensity, 0.6)), low);
}

// From 0 to 1: how near an obstacle is, and how squarely in the way.
float collisionRisk(vec4 clear, vec3 ahead) {
    return (1.0 - smoothstep(0.0, 1.5, clear.w / flight.wingspan)) * smoothstep(-0.15, 0.5, -dot(ahead, clear.xyz));
}

void steer(inout Butterfly b, uint index, vec3 escape) {
    uint behaviour = behaviourOf(b);
    Steering steering = freeFlight(b, index, escape);
    vec3 ahead = vec3(sine(b.heading), 0.0, cosine(b.heading)), aside = vec3(ahead.z, 0.0, -ahead.x);
    vec3 wanted = flight.speed * (steering.pace * ahead + steering.slip * aside + vec3(0.0, clamp(steering.climb, -1.2, 1.2), 0.0));
    float ground = groundAt(b.centre.xz), lowest = ground + 0.7 * flight.wingspan;
    float agility = 9.0;

    if (behaviour == LAND || behaviour == REST || behaviour == DIP) {
        // It comes down a funnel, and in the last wingspans hovers straight to the spot instead of circling it.
        vec3 spot = targetOf(b), toSpot = spot - b.centre;
        float away = length(toSpot.xz), far = smoothstep(0.3, 2.0, away / flight.wingspan);
        float funnel = spot.y + 0.8 * max(away - 0.1 * flight.wingspan, 0.0);
        toSpot.y = min(funnel, max(altitude(0.3), spot.y + flight.wingspan)) - b.centre.y;
        vec3 homing = toSpot * min(gain(behaviour == DIP ? 7.0 : 4.0), 0.9 * flight.speed / (length(toSpot) + 1e-9));
        wanted = mix(homing, vec3(wanted.x, homing.y + 0.6 * wanted.y, wanted.z), 0.8 * far);
        float aim = gain(3.5) * turnToward(b, toSpot.xz) * smoothstep(0.05, 0.6, away / flight.wingspan);
        steering.turn = behaviour == REST ? 0.0 : aim + 0.5 * far * steering.turn;
        agility = mix(16.0, agility, far);
        lowest = away < flight.wingspan ? funnel : min(max(lowest, spot.y), funnel);
    }
    if (needsSlot(behaviour) && slotOf(b) >= FIRST_PERCH) ground = max(ground, perchAt(slotOf(b) - FIRST_PERCH).y);

    // One that is about to settle holds its course.
    vec4 clear = behaviour == REST ? NOTHING_NEAR : leastClearance(b.centre);
    float avoidance = needsSlot(behaviour) ? smoothstep(1.0, 3.0, distance(targetOf(b), b.centre) / flight.wingspan) : 1.0;
    steering.turn = mix(steering.turn, gain(4.0) * turnToward(b, clear.xz), avoidance * collisionRisk(clear, ahead));

    b.turn = mix(b.turn, clamp(steering.turn, -12.0, 12.0), smoothing(behaviour == FLEE ? 25.0 : 10.0));
    b.velocity = mix(b.velocity, wanted, smoothing(agility));
    // It may close a gap only as fast as leaves it open, and so slides along what it cannot turn from in time.
    b.velocity += clear.xyz * max(min(-gain(6.0) * clear.w, 2.0 * flight.speed) - dot(b.velocity, clear.xyz), 0.0);
    b.velocity.y = max(b.velocity.y, min(gain(8.0) * (lowest - b.centre.y), 0.8 * flight.speed));

    float low = 1.0 - smoothstep(0.5, 0.9, (b.centre.y - ground) / flight.wingspan);
    b.nextPose = packPose(mix(unpackPose(b.pose), poseFor(b, low), smoothing(behaviour == REST ? 7.0 : 14.0)));
}
