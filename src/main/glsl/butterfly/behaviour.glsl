// A butterfly's state machine.
// To land or dip it must reserve a slot: the first slots are those for touches, and the rest are the perches.

const uint FIRST_PERCH = TOUCH_SLOTS;
const float LONGEST_APPROACH = 12.0; // seconds
const float LEG_LENGTH = 0.07;       // wingspans

bool needsSlot(uint behaviour) {
    return behaviour >= LAND;
}

void enter(inout Butterfly b, uint behaviour, uint slot, float seconds) {
    b.state = behaviour | slot << 8;
    b.timer = seconds;
}

// Where a butterfly with a slot is going: a spot on its perch, or one on the central half of the water.
vec3 targetOf(Butterfly b) {
    vec2 place = unpackUnorm4x8(b.rng).xy - 0.5;
    vec3 spot = vec3(0.0, LEG_LENGTH * flight.wingspan, 0.0);
    if (slotOf(b) >= FIRST_PERCH) {
        vec4 perch = perchAt(slotOf(b) - FIRST_PERCH);
        spot += perch.xyz + 0.5 * perch.w * vec3(place.x, 0.0, place.y);
    } else {
        spot.xz = 0.48 * flight.pondMetres * place;
    }
    return spot;
}

bool isOpenWater(vec2 xz) {
    for (int i = 0; i < flight.perches; i++) {
        if (distance(xz, perchAt(i).xz) < perchAt(i).w + 0.5 * flight.wingspan) return false;
    }
    return true;
}

void roam(inout Butterfly b) {
    enter(b, ROAM, 0, 0.8 + 1.2 * random(b.rng));
}

void chooseAfterRoaming(inout Butterfly b) {
    float roll = random(b.rng), which = random(b.rng);
    if (roll < 0.16 && flight.perches > 0) {
        enter(b, LAND, FIRST_PERCH + uint(which * float(flight.perches)), LONGEST_APPROACH);
    } else if (roll > 0.88 && flight.touchWater != 0) {
        enter(b, DIP, uint(which * float(TOUCH_SLOTS)), LONGEST_APPROACH);
    } else {
        enter(b, GLIDE, 0, 0.25 + 0.6 * which * which);
        return;
    }
    vec3 spot = targetOf(b);
    bool inReach = distance(spot, b.centre) < 0.35 * LONGEST_APPROACH * flight.speed + flight.wingspan;
    if (!inReach || leastClearance(spot).w < 0.0 || (behaviourOf(b) == DIP && !isOpenWater(spot.xz))) roam(b);
}

// Returns whether it touches the water in this tick.
bool updateBehaviour(inout Butterfly b, vec3 escape) {
    uint behaviour = behaviourOf(b), slot = slotOf(b);
    float toGo = needsSlot(behaviour) ? distance(targetOf(b), b.centre) / flight.wingspan : 0.0;
    if (escape.z > 0.0) {
        enter(b, FLEE, 0, max(escape.z, behaviour == FLEE ? b.timer : 0.0));
    } else if (behaviour == LAND && toGo < 0.03) {
        enter(b, REST, slot, 4.0 + 6.0 * unpackUnorm4x8(b.rng).z);
    } else if (behaviour == REST && toGo > 0.5) {
        enter(b, LAND, slot, LONGEST_APPROACH); // the pond has changed under it
    } else if (behaviour == DIP && toGo < 0.3 && b.centre.y < (LEG_LENGTH + 0.03) * flight.wingspan) {
        enter(b, RISE, slot, 0.6);
        return all(lessThanEqual(abs(b.centre.xz), 0.25 * flight.pondMetres));
    } else if (b.timer <= 0.0) {
        if (behaviour == REST) enter(b, RISE, slot, 0.9);
        else if (behaviour == ROAM) chooseAfterRoaming(b);
        else roam(b);
    }
    return false;
}
