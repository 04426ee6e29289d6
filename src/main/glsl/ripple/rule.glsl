// The classic wave rule, for four cells at once. Every kernel calls this, so all agree bit for bit.

// `sides` is left + right and `ends` is up + down. Pairing them so makes the sum the same in a mirror, which the
// fused kernel relies on. Halving is exact, so the fma rounds just as a separate multiply and subtract would.
vec4 nextHeights(vec4 sides, vec4 ends, vec4 before, float damping) {
    precise vec4 next = damping * fma(vec4(0.5), sides + ends, -before);
    return next;
}

// The same where `mask` is below 1. Scaling both time levels shrinks a wave without changing its speed, so it
// enters an absorbing edge with little reflection. On land `mask` is 0.
vec4 nextHeights(vec4 sides, vec4 ends, vec4 before, float damping, vec4 mask) {
    precise vec4 next = mask * nextHeights(sides, ends, mask * before, damping);
    return next;
}
