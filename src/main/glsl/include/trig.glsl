// Sine and cosine of any angle. Vulkan promises the precision of sin() and cos() only from -pi to pi.

// The same direction, from -pi to pi.
float principalAngle(float radians) {
    const float TURN = 6.28318531;
    return radians - TURN * floor(radians / TURN + 0.5);
}

float sine(float radians) {
    return sin(principalAngle(radians));
}

// Of an angle in whole turns, which is cheaper to wrap.
float sineOfTurns(float turns) {
    return sin(6.2831853 * (turns - roundEven(turns)));
}

float cosine(float radians) {
    return cos(principalAngle(radians));
}

// The unit vector at an angle from the first axis towards the second.
vec2 unitVector(float radians) {
    float angle = principalAngle(radians);
    return vec2(cos(angle), sin(angle));
}
