// What one tick of the physical solver does to a mode. Include spectral_columns.glsl first.

struct Dispersion {
    vec2 wavenumberPerMode; // pi over the water's size
    float gravity;
    float capillarity;        // surface tension over density
    float depth;
    float viscosity;
    float seconds;            // of a tick
    float levelDecay;         // a second, of the mean level
    float longWaveDecay;      // a second, of waves long enough to pass under land
    float longWavenumber;     // where that decay has fallen to 1 / e
    float aliasedDecay;       // a tick, of waves that ticks catch always at the same phase, and edges cannot absorb
};

struct ModeStep {
    float angle;        // radians turned
    float folded;       // the same, from -pi to pi
    float chordSquared; // 2 - 2 cos(angle), without the loss of precision
    float kept;         // the share of the amplitude that is left
};

ModeStep stepOf(Dispersion water, ivec2 index) {
    float k = length(vec2(index) * water.wavenumberPerMode);
    float omega = sqrt((water.gravity + water.capillarity * k * k) * k * tanh(min(k * water.depth, 10.0)));
    float angle = omega * water.seconds;
    float folded = angle - 2.0 * PI * round(angle / (2.0 * PI));
    float chord = 2.0 * sin(0.5 * folded);

    float shortness = k / water.longWavenumber;
    float decay = 2.0 * water.viscosity * k * k + water.longWaveDecay * exp(-shortness * shortness)
                + (k == 0.0 ? water.levelDecay : 0.0);
    float loss = decay * water.seconds;
    if (water.aliasedDecay > 0.0 && angle > 2.0) loss += water.aliasedDecay * exp(-25.0 * sin(folded) * sin(folded));

    // A chord of exactly 2 could let a mode grow without bound.
    return ModeStep(angle, folded, min(chord * chord, 3.9999), exp(-loss));
}
