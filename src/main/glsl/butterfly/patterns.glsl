// The upper side of each species, in linear albedo. Each starts from a ground colour and lays marks over it.

const vec3 BLACK = vec3(0.018, 0.014, 0.011), WHITE = vec3(0.74, 0.73, 0.68);

// 1 where a distance is under a limit, with an edge as soft as the rows of scales make it.
float within(float distance, float limit) {
    return 1.0 - smoothstep(limit - 0.005, limit + 0.005, distance);
}

float fading(float distance, float from, float to) {
    return 1.0 - smoothstep(from, to, distance);
}

// An ellipse at a point, with its first radius at an angle. The result is 1 on its rim.
float oval(Wing w, vec2 centre, vec2 radii, float angle) {
    return length(mat2(cosine(angle), -sine(angle), sine(angle), cosine(angle)) * (w.at - centre) / radii);
}

float spot(Wing w, vec2 centre, vec2 radii, float angle) {
    return fading(oval(w, centre, radii, angle), 0.8, 1.15);
}

// A row of dots along the outer edge: one in each lane, or two if they are `apart`.
float dots(Wing w, float inset, vec2 radii, float apart) {
    float onRow = step(0.0, w.lane) * step(w.lane, LANES) * smoothstep(0.015, 0.035, w.edge + 0.01);
    return onRow * fading(length(vec2(w.outer - inset, w.aside - apart) / radii), 0.7, 1.2);
}

vec3 monarch(Wing w) {
    vec3 c = mix(vec3(0.5, 0.115, 0.015), vec3(0.74, 0.26, 0.03), smoothstep(0.1, 0.75, length(w.at)) * (w.fore ? 0.7 : 1.0));
    float border = smoothMin(w.outer - 0.115, w.vein - (w.fore ? 0.008 : 0.009), 0.035);
    if (w.fore) border = smoothMin(border, min(min(w.front - 0.04, w.rear - 0.035), 0.76 - dot(w.at, vec2(0.78, 0.62))), 0.03);
    c = mix(c, BLACK, within(border, 0.0));
    float white = dots(w, 0.032, vec2(0.009, 0.012), 0.022) + dots(w, 0.074, vec2(0.013), 0.021);
    if (w.fore) {
        float amber = spot(w, vec2(0.83, 0.45), vec2(0.07, 0.024), 0.3) + spot(w, vec2(0.80, 0.375), vec2(0.055, 0.025), 0.2);
        c = mix(c, vec3(0.92, 0.38, 0.04), amber);
        white += spot(w, vec2(0.62, 0.475), vec2(0.032, 0.016), 0.4) + spot(w, vec2(0.655, 0.425), vec2(0.03, 0.018), 0.3)
               + spot(w, vec2(0.70, 0.335), vec2(0.026, 0.02), 0.1) + spot(w, vec2(0.89, 0.535), vec2(0.035, 0.013), 0.3);
    }
    return mix(c, WHITE, min(white, 1.0));
}

vec3 morpho(Wing w) {
    float reach = length(w.at);
    vec3 c = mix(vec3(0.02, 0.045, 0.16), vec3(0.08, 0.27, 0.58), smoothstep(0.05, 0.45, reach));
    c = mix(c, vec3(0.05, 0.14, 0.45), fading(w.outer, 0.1, 0.32));
    c *= 1.0 - 0.5 * fading(w.vein, 0.0, 0.01);
    float border = w.outer - 0.075 - 0.2 * w.aside;
    if (w.fore) border = smoothMin(border, w.front - 0.02 - 0.1 * smoothstep(0.45, 1.0, reach), 0.16);
    else c = mix(c, vec3(0.06, 0.045, 0.04), fading(w.rear, 0.02, 0.1));
    c = mix(c, BLACK, fading(border, -0.015, 0.035));
    float white = dots(w, 0.055, vec2(w.fore ? 0.014 : 0.009), 0.0);
    if (w.fore) white += spot(w, vec2(0.66, 0.51), vec2(0.035, 0.016), -0.7);
    return mix(c, WHITE, white);
}

vec3 swallowtail(Wing w) {
    const vec3 YELLOW = vec3(0.74, 0.58, 0.15);
    vec3 c = mix(YELLOW, vec3(0.76, 0.66, 0.3), fading(length(w.at), 0.2, 0.6));
    float black = smoothMin(w.outer - (w.fore ? 0.165 : 0.2), w.vein - (w.fore ? 0.007 : 0.003), 0.025);
    if (w.fore) {
        black = min(black, w.front - 0.02);
        float across = dot(w.at, vec2(0.88, 0.47));
        float bars = min(min(abs(across - 0.42) - 0.04, abs(across - 0.59) - 0.032), abs(across - 0.76) - 0.03);
        black = min(black, -smoothMin(-bars, 0.19 - 0.1 * across - w.front, 0.04));
    }
    c = mix(c, BLACK, within(black, 0.0));
    c = mix(c, vec3(0.035, 0.028, 0.01), w.fore ? fading(length(w.at), 0.25, 0.31) : fading(w.rear, 0.03, 0.09));
    c = mix(c, YELLOW, dots(w, 0.055, vec2(0.022, 0.036), 0.0));
    if (!w.fore) {
        c = mix(c, vec3(0.08, 0.16, 0.42), 0.9 * dots(w, 0.14, vec2(0.036, 0.042), 0.0));
        c = mix(c, BLACK, spot(w, vec2(0.185, -0.6), vec2(0.066), 0.0));
        c = mix(c, vec3(0.8, 0.08, 0.01), spot(w, vec2(0.185, -0.605), vec2(0.048), 0.0));
    }
    return c;
}

vec3 peacock(Wing w) {
    const vec3 BROWN = vec3(0.045, 0.028, 0.022), VIOLET = vec3(0.17, 0.22, 0.55);
    vec3 c = mix(vec3(0.27, 0.036, 0.018), BROWN, fading(length(w.at), 0.08, w.fore ? 0.3 : 0.48));
    c *= 1.0 - 0.35 * fading(w.vein, 0.0, 0.008);
    if (w.fore) {
        c = mix(c, vec3(0.85, 0.62, 0.2), spot(w, vec2(0.53, 0.39), vec2(0.075, 0.06), -0.9));
        c = mix(c, BLACK, spot(w, vec2(0.42, 0.32), vec2(0.1, 0.055), -0.9) + spot(w, vec2(0.60, 0.39), vec2(0.14, 0.05), -1.2));
        float eye = oval(w, vec2(0.765, 0.385), vec2(0.15, 0.14), 0.0);
        c = mix(c, mix(vec3(0.9, 0.68, 0.2), VIOLET, smoothstep(0.74, 0.84, w.at.x - 0.3 * (w.at.y - 0.385))), fading(eye, 0.92, 1.05));
        c = mix(c, mix(vec3(0.4, 0.02, 0.01), BLACK, fading(eye, 0.25, 0.5)), fading(eye, 0.55, 0.68));
        c = mix(c, WHITE, dots(w, 0.17, vec2(0.013), 0.0) * step(w.lane, 4.0) * step(1.0, w.lane));
        c = mix(c, BROWN, within(w.front, 0.028));
    } else {
        float eye = oval(w, vec2(0.51, -0.31), vec2(0.185, 0.16), -0.6);
        c = mix(c, BLACK, fading(eye, 1.05, 1.35));
        c = mix(c, vec3(0.55, 0.47, 0.36), fading(eye, 0.92, 1.04));
        c = mix(c, BLACK, fading(eye, 0.68, 0.78));
        c = mix(c, VIOLET, min(spot(w, vec2(0.49, -0.265), vec2(0.06, 0.036), 0.3) + spot(w, vec2(0.54, -0.35), vec2(0.055, 0.03), 0.6), 1.0));
    }
    return mix(c, BROWN, fading(w.outer, 0.065, 0.1));
}

vec3 orangeTip(Wing w) {
    const vec3 GREY = vec3(0.05, 0.048, 0.04);
    vec3 c = mix(WHITE, vec3(0.36, 0.42, 0.22), w.fore ? 0.0 : smoothstep(0.45, 0.7, fractal4(14.0 * w.at, 2).x) * 0.6);
    if (w.fore) {
        c = mix(c, vec3(0.8, 0.25, 0.025), smoothstep(0.57, 0.63, dot(w.at, vec2(0.85, 0.52)) + 0.3 * w.vein));
        c = mix(c, GREY, fading(w.outer + 0.022 * w.lane - 0.3 * w.aside, 0.09, 0.125));
        c = mix(c, GREY, spot(w, vec2(0.53, 0.32), vec2(0.032, 0.02), -1.0) + 0.7 * within(w.front, 0.012));
    }
    c = mix(c, GREY, 0.8 * fading(length(vec2(w.outer, 0.6 * w.vein)), 0.01, 0.035));
    c *= 1.0 - 0.25 * fading(w.vein, 0.0, 0.008);
    return mix(c, GREY, 0.85 * fading(length(w.at), 0.05, 0.27));
}

vec3 patternOf(uint species, Wing w) {
    switch (species) {
        case MONARCH: return monarch(w);
        case MORPHO: return morpho(w);
        case SWALLOWTAIL: return swallowtail(w);
        case PEACOCK: return peacock(w);
        default: return orangeTip(w);
    }
}
