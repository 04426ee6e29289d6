#version 450
// A folded page of an exercise book: sunlight shows through it, and water has crept up it.
#include "garden/prop.glsl"

layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 onBoat;
layout(location = 3) flat in int face;
layout(location = 4) flat in vec3 towardSun;
layout(binding = 11) uniform sampler2D detailNoise;

// How much of a pixel a line covers, `away` from its middle.
float line(float away, float width) {
    float pixel = max(fwidth(away), width);
    return max(1.0 - abs(away) / pixel, 0.0) * width / pixel;
}

// The sun's way to this point may cross the peak, or the hull from within. Either lets a little through.
float ownShadow() {
    float clear = 1.0;
    for (int i = 1; i <= 12; i++) {
        vec3 p = abs(onBoat + 0.003 * i * i * towardSun);
        float outsidePeak = p.z / 0.135 + p.x / 0.29 + (p.y - 0.03) / 0.4 - 1.0, outsideHull = p.x / (0.303 + 0.836 * p.y) + p.z / (0.139 + 0.343 * p.y) - 1.0;
        if (face != 2) clear = min(clear, smoothstep(-0.08, 0.03, outsidePeak));
        if (face >= 2) clear = min(clear, max(smoothstep(-0.03, 0.0, p.y - 0.135 - 0.2 * p.x), 1.0 - smoothstep(-0.1, 0.0, outsideHull)));
    }
    return mix(0.15, 1.0, clear);
}

vec4 radiance(vec3 towardEye) {
    vec3 n = normalize(normal);
    n *= sign(dot(n, towardEye));
    bool hull = face < 2;
    vec2 onSheet = vec2(onBoat.x + (hull ? 0.0 : 0.4) * onBoat.z, onBoat.y + (hull ? 0.5 : 0.0) * abs(onBoat.z));
    if (face == 3) onSheet = onBoat.xz;
    vec4 creases = texture(detailNoise, 0.55 * onSheet), fibres = texture(detailNoise, 1.6 * onSheet, -0.5);
    float belowRim = 0.135 + 0.2 * abs(onBoat.x) - onBoat.y, ruled = hull ? 1.3 * belowRim + 0.16 * onBoat.x : 0.75 * onBoat.y - 0.6 * abs(onBoat.x);
    vec3 albedo = mix(vec3(0.62, 0.6, 0.54), vec3(0.16, 0.25, 0.4), line(0.0143 * sineOfTurns(ruled / 0.09), 0.0025) * (0.4 + fibres.a));
    albedo = mix(albedo, vec3(0.5, 0.12, 0.1), line(onBoat.x + 0.2 * onBoat.y - 0.24, 0.004) * float(hull));
    albedo *= 0.6 + 0.4 * fibres.b + 0.35 * creases.g;

    // The sheet lies double along the rim, and two flaps meet down the peak. A flap's cut edge is bright, over a thin shadow.
    float belowFlap = hull ? belowRim - 0.062 + 0.07 * onBoat.x : 0.2 - 0.6 * abs(onBoat.x) - onBoat.y + 0.1 * onBoat.x;
    albedo *= 1.0 - 0.8 * line(onBoat.x - 0.02 * onBoat.y, 0.004) - 0.7 * line(belowFlap - 0.003, 0.004) + 0.3 * line(belowFlap + 0.002, 0.003);
    albedo *= 1.0 + 0.35 * line(belowRim, 0.008) * float(hull);
    // Crumpling leaves facets, with a sharp crease between each two.
    n = normalize(n + 0.11 * vec3(sign(creases.r - 0.5), sign(creases.g - 0.47), sign(creases.g - creases.r)) + 0.4 * (fibres.bab - 0.5));

    // Wet paper is darker, as it lets the dark of the water through. It dries to a brown line.
    float aboveWater = world.y - waterHeight(world.xz, 0.01 * garden.unit);
    float aboveWet = aboveWater / garden.boat.w - 0.055 - 0.1 * (creases.r - 0.5) - 0.08 * (texture(detailNoise, 1.5 * (onBoat.xz + 0.3)).r - 0.5);
    albedo *= mix(vec3(0.26, 0.27, 0.21), vec3(1.0), smoothstep(-0.025, 0.005, aboveWet)) * (1.0 - vec3(0.2, 0.28, 0.4) * line(aboveWet - 0.004, 0.006));

    float facing = dot(n, view.towardSun.xyz), open = mix(hull ? 0.6 : 0.25, 1.0, smoothstep(0.02, hull ? 0.14 : 0.26, onBoat.y));
    vec3 sun = SUNLIGHT * staticSunVisibility(world, 0.01) * (PLAIN ? 1.0 : ownShadow()), through = vec3(0.36, 0.28, 0.16) * (hull == belowFlap > 0.0 ? 1.0 : 0.5);
    vec3 direct = sun * (max(facing, 0.0) + through * max(-facing, 0.0) + 0.03);
    vec4 light = vec4(albedo * open * (direct + 1.2 * ambient(n, 1.0) + lanternLightOn(world, n)), 1.0);
    return withMeniscus(light, aboveWater, n, towardEye, sun);
}
