// The thin coat of clear water over a picture or a mesh. Under still water it changes nothing, exactly.
// Lengths are in ponds.

const float FAINT_GAIN = 3.0;        // what the faintest slopes are multiplied by
const float STEEPEST = 0.45;         // the root mean square slope that the steepest are brought down to
const float NEIGHBOURHOOD = 0.025;   // over which that mean is taken
const float SHIFT_PER_SLOPE = 0.016; // how far refraction moves what lies below
const float FOCUS_SPAN = 0.003;      // finer ripples than this focus no light
const float FOCUS_DEPTH = 0.011;

struct Coat {
    vec2 slope;
    float focus; // multiplies the light below: a crest gathers it as a lens does, and a trough spreads it
};

vec4 blurred(sampler2D surface, vec2 onPond, vec2 span) {
    return textureGrad(surface, onPond, vec2(span.x, 0.0), vec2(0.0, span.y));
}

// A real ripple slopes by hundredths, and a classic one by units. To show both, the gain follows the steepness of
// the neighbourhood: a curve on the slope itself would square the waves off. `scale` multiplies the slopes.
Coat coatAt(sampler2D surface, vec2 onPond, vec2 scale) {
    float steepness = sqrt(blurred(surface, onPond, vec2(NEIGHBOURHOOD)).a);
    vec2 gain = scale * FAINT_GAIN / (1.0 + steepness * FAINT_GAIN / STEEPEST);

    vec2 span = max(max(fwidth(onPond), 1.0 / vec2(textureSize(surface, 0))), FOCUS_SPAN);
    vec2 across = vec2(span.x, 0.0), down = vec2(0.0, span.y);
    vec2 rise = vec2(blurred(surface, onPond + across, span).g - blurred(surface, onPond - across, span).g,
                     blurred(surface, onPond + down, span).b - blurred(surface, onPond - down, span).b);
    float spread = FOCUS_DEPTH * dot(gain, rise / (2.0 * span));
    return Coat(gain * texture(surface, onPond).gb, exp2(-1.4 * spread / (1.0 + abs(spread))));
}
