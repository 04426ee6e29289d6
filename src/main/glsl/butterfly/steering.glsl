// Turns a plan into the velocity, turn and pose for the coming tick.

const float FOLDED = 1.5; // the angle of closed wings

// The share of a gap that closes in one tick, at a rate per second. Unlike rate * seconds, it never overshoots.
float closing(float rate) {
    return 1.0 - exp(-rate * air.seconds);
}

// The speed that closes that share of a gap of 1.
float gain(float rate) {
    return air.seconds > 0.0 ? closing(rate) / air.seconds : rate;
}

float turnToward(Flier b, vec2 way) {
    return wrapAngle(atan(way.x, way.y + 1e-9) - b.heading);
}

struct Wish {
    float turn;
    float pace;  // as a share of the speed setting
    float climb; // likewise
    float slip;  // likewise, sideways
};

Wish freeFlight(Flier b, uint index, vec3 alarm) {
    // Two octaves over the plan's own clock: long curves, and the sudden jinks that butterflies are known by.
    float lane = float(b.dice >> 20);
    vec4 drift = 2.0 * noise4(vec2(1.3 * b.timer, lane)) - 1.0, jink = 2.0 * noise4(vec2(5.0 * b.timer, -lane)) - 1.0;
    float height = cruiseOf(index, unpackUnorm4x8(b.dice).w);
    Wish wish = Wish(2.4 * drift.x + 4.5 * jink.x, 0.95 + 0.45 * drift.y, 0.15 + 1.4 * jink.z + 0.4 * drift.z, jink.x);
    if (planOf(b) == GLIDE) wish = Wish(1.8 * drift.x, 1.2, -0.45, 0.0);

    vec2 inBounds = b.centre.xz / air.halfExtent;
    if (fliesInStream(index)) {
        float lead = min(0.6 * air.speed / length(air.halfExtent) + 0.02, 1.0);
        vec3 ahead = streamAt(index, atan(inBounds.x, inBounds.y + 1e-9) + lead);
        wish.turn = 0.6 * wish.turn + gain(5.0) * turnToward(b, ahead.xz - b.centre.xz);
        wish.climb = 0.5 * wish.climb + (ahead.y - b.centre.y) / (distance(ahead.xz, b.centre.xz) + 1e-6);
    } else {
        float strayed = smoothstep(0.75, 1.1, length(inBounds));
        wish.turn = mix(wish.turn, gain(2.0) * turnToward(b, -b.centre.xz), 0.85 * strayed);
        wish.climb += clamp(2.0 * (height - b.centre.y) / air.ceiling, -0.6, 0.6);
    }
    if (planOf(b) == RISE) wish = Wish(0.6 * wish.turn, 0.75, 0.85 + 0.4 * jink.z, 0.5 * wish.slip);
    if (planOf(b) == FLEE) {
        wish.turn = alarm.z > 0.0 ? gain(9.0) * turnToward(b, alarm.xy) : 2.0 * jink.x;
        wish.pace = 1.5 + 1.8 * min(b.timer, 1.0);
        wish.climb += 0.4;
    }
    wish.climb = min(wish.climb, (altitude(1.0) - b.centre.y) / air.wingspan);
    return wish;
}

vec4 poseFor(Flier b, float low) {
    if (planOf(b) == REST) {
        // Folded on arrival and before leaving; in between it basks, opening its wings slowly.
        float basking = smoothstep(0.5, 1.3, b.timer) * (1.0 - smoothstep(2.3, 3.3, b.timer));
        basking += (1.0 - smoothstep(0.3, 1.2, abs(b.timer - 5.4))) * 0.8 * step(0.6, unpackUnorm4x8(b.dice).z);
        return vec4(0.0, 0.06, mix(FOLDED, 0.2, basking), 0.0);
    }
    float bank = clamp(0.15 * b.turn, -0.65, 0.65);
    float pitch = clamp(0.22 + 0.3 * b.velocity.y / max(air.speed, 1e-3), -0.1, 0.6);
    vec4 aloft = planOf(b) == GLIDE ? vec4(1.4 * bank, 0.04, 0.27, 0.04 * air.flapIntensity)
                                    : vec4(bank, pitch, 0.35, air.flapIntensity);
    // Close to a surface it stays level and beats high, so that no wing goes through.
    return mix(aloft, vec4(0.0, 0.15, 0.85, min(air.flapIntensity, 0.6)), low);
}

// From 0 to 1: how near an obstacle is, and how squarely in the way.
float looming(vec4 clear, vec3 ahead) {
    return (1.0 - smoothstep(0.0, 1.5, clear.w / air.wingspan)) * smoothstep(-0.15, 0.5, -dot(ahead, clear.xyz));
}

void steer(inout Flier b, uint index, vec3 alarm) {
    uint plan = planOf(b);
    Wish wish = freeFlight(b, index, alarm);
    vec3 ahead = vec3(sine(b.heading), 0.0, cosine(b.heading)), aside = vec3(ahead.z, 0.0, -ahead.x);
    vec3 wanted = air.speed * (wish.pace * ahead + wish.slip * aside + vec3(0.0, clamp(wish.climb, -1.2, 1.2), 0.0));
    float ground = groundAt(b.centre.xz), lowest = ground + 0.7 * air.wingspan;
    float agility = 9.0;

    if (plan == LAND || plan == REST || plan == DIP) {
        // It comes down a funnel, and in the last wingspans hovers straight to the spot instead of circling it.
        vec3 spot = spotOf(b), toSpot = spot - b.centre;
        float away = length(toSpot.xz), far = smoothstep(0.3, 2.0, away / air.wingspan);
        float funnel = spot.y + 0.8 * max(away - 0.1 * air.wingspan, 0.0);
        toSpot.y = min(funnel, max(altitude(0.3), spot.y + air.wingspan)) - b.centre.y;
        vec3 homing = toSpot * min(gain(plan == DIP ? 7.0 : 4.0), 0.9 * air.speed / (length(toSpot) + 1e-9));
        wanted = mix(homing, vec3(wanted.x, homing.y + 0.6 * wanted.y, wanted.z), 0.8 * far);
        float aim = gain(3.5) * turnToward(b, toSpot.xz) * smoothstep(0.05, 0.6, away / air.wingspan);
        wish.turn = plan == REST ? 0.0 : aim + 0.5 * far * wish.turn;
        agility = mix(16.0, agility, far);
        lowest = away < air.wingspan ? funnel : min(max(lowest, spot.y), funnel);
    }
    if (needsSeat(plan) && seatOf(b) >= FIRST_PERCH) ground = max(ground, perchAt(seatOf(b) - FIRST_PERCH).y);

    // One that is about to settle holds its course.
    vec4 clear = plan == REST ? NOTHING_NEAR : leastClearance(b.centre);
    float wary = needsSeat(plan) ? smoothstep(1.0, 3.0, distance(spotOf(b), b.centre) / air.wingspan) : 1.0;
    wish.turn = mix(wish.turn, gain(4.0) * turnToward(b, clear.xz), wary * looming(clear, ahead));

    b.turn = mix(b.turn, clamp(wish.turn, -12.0, 12.0), closing(plan == FLEE ? 25.0 : 10.0));
    b.velocity = mix(b.velocity, wanted, closing(agility));
    // It may close a gap only as fast as leaves it open, and so slides along what it cannot turn from in time.
    b.velocity += clear.xyz * max(min(-gain(6.0) * clear.w, 2.0 * air.speed) - dot(b.velocity, clear.xyz), 0.0);
    b.velocity.y = max(b.velocity.y, min(gain(8.0) * (lowest - b.centre.y), 0.8 * air.speed));

    float low = 1.0 - smoothstep(0.5, 0.9, (b.centre.y - ground) / air.wingspan);
    b.nextPose = packPose(mix(unpackPose(b.pose), poseFor(b, low), closing(plan == REST ? 7.0 : 14.0)));
}
