// What a butterfly means to do, and when it changes its mind.
// Landing and dipping need a seat: the first seats are the touch slots, and the rest are the perches.

const uint FIRST_PERCH = TOUCH_SLOTS;
const float LONGEST_APPROACH = 12.0; // seconds
const float LEG_LENGTH = 0.07;       // wingspans

bool needsSeat(uint plan) {
    return plan >= LAND;
}

void adopt(inout Flier b, uint plan, uint seat, float seconds) {
    b.errand = plan | seat << 8;
    b.timer = seconds;
}

// Where a butterfly with a seat is going: a spot on its perch, or one on the central half of the water.
vec3 spotOf(Flier b) {
    vec2 place = unpackUnorm4x8(b.dice).xy - 0.5;
    vec3 spot = vec3(0.0, LEG_LENGTH * air.wingspan, 0.0);
    if (seatOf(b) >= FIRST_PERCH) {
        vec4 perch = perchAt(seatOf(b) - FIRST_PERCH);
        spot += perch.xyz + 0.5 * perch.w * vec3(place.x, 0.0, place.y);
    } else {
        spot.xz = 0.48 * air.pondMetres * place;
    }
    return spot;
}

bool isOpenWater(vec2 xz) {
    for (int i = 0; i < air.perches; i++) {
        if (distance(xz, perchAt(i).xz) < perchAt(i).w + 0.5 * air.wingspan) return false;
    }
    return true;
}

void roam(inout Flier b) {
    adopt(b, ROAM, 0, 0.8 + 1.2 * random(b.dice));
}

void chooseAfterRoaming(inout Flier b) {
    float whim = random(b.dice), which = random(b.dice);
    if (whim < 0.16 && air.perches > 0) {
        adopt(b, LAND, FIRST_PERCH + uint(which * float(air.perches)), LONGEST_APPROACH);
    } else if (whim > 0.88 && air.touchWater != 0) {
        adopt(b, DIP, uint(which * float(TOUCH_SLOTS)), LONGEST_APPROACH);
    } else {
        adopt(b, GLIDE, 0, 0.25 + 0.6 * which * which);
        return;
    }
    vec3 spot = spotOf(b);
    bool inReach = distance(spot, b.centre) < 0.35 * LONGEST_APPROACH * air.speed + air.wingspan;
    if (!inReach || leastClearance(spot).w < 0.0 || (planOf(b) == DIP && !isOpenWater(spot.xz))) roam(b);
}

// Returns whether it touches the water in this tick.
bool reconsider(inout Flier b, vec3 alarm) {
    uint plan = planOf(b), seat = seatOf(b);
    float toGo = needsSeat(plan) ? distance(spotOf(b), b.centre) / air.wingspan : 0.0;
    if (alarm.z > 0.0) {
        adopt(b, FLEE, 0, max(alarm.z, plan == FLEE ? b.timer : 0.0));
    } else if (plan == LAND && toGo < 0.03) {
        adopt(b, REST, seat, 4.0 + 6.0 * unpackUnorm4x8(b.dice).z);
    } else if (plan == REST && toGo > 0.5) {
        adopt(b, LAND, seat, LONGEST_APPROACH); // the pond has changed under it
    } else if (plan == DIP && toGo < 0.3 && b.centre.y < (LEG_LENGTH + 0.03) * air.wingspan) {
        adopt(b, RISE, seat, 0.6);
        return all(lessThanEqual(abs(b.centre.xz), 0.25 * air.pondMetres));
    } else if (b.timer <= 0.0) {
        if (plan == REST) adopt(b, RISE, seat, 0.9);
        else if (plan == ROAM) chooseAfterRoaming(b);
        else roam(b);
    }
    return false;
}
