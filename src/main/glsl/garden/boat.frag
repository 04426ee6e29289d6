#version 450
// A folded page of an exercise book: sunlight shows through it, and water has crept up it.
#include "garden/prop.glsl"
#include "include/noise.glsl"

layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 onBoat;

// How much of a pixel a line covers, `away` from its middle.
float line(float away, float width) {
    float pixel = max(fwidth(away), width);
    return max(1.0 - abs(away) / pixel, 0.0) * width / pixel;
}

vec4 radiance(vec3 towardEye) {
    vec3 n = normalize(normal);
    n *= sign(dot(n, towardEye));
    bool hull = abs(onBoat.z) / 0.135 + abs(onBoat.x) / 0.29 + (onBoat.y - 0.03) / 0.4 > 1.01;
    float belowRim = 0.135 + 0.2 * abs(onBoat.x) - onBoat.y, ruled = hull ? belowRim + 0.05 * onBoat.x : onBoat.y - 0.8 * abs(onBoat.x);
    vec3 albedo = mix(vec3(0.7, 0.68, 0.62), vec3(0.2, 0.32, 0.5), line(0.013 * sineOfTurns(ruled / 0.08), 0.003));
    albedo = mix(albedo, vec3(0.5, 0.08, 0.07), hull ? line(ruled - 0.022, 0.005) : 0.0);

    // The sheet lies double along the rim and down the middle, and handling has dented it.
    vec4 dents = noise4(17.0 * (onBoat.xy + 0.7 * onBoat.zz));
    float belowFlap = hull ? belowRim - 0.075 + 0.06 * onBoat.x : 0.2 - 0.6 * abs(onBoat.x) - onBoat.y;
    albedo *= 1.0 - 0.45 * line(onBoat.x, 0.005) - 0.5 * line(belowFlap, 0.007);
    float soaked = 1.0 - smoothstep(0.0, 0.016, onBoat.y - 0.022 - 0.035 * dents.w);
    albedo *= mix(vec3(1.0), vec3(0.45, 0.42, 0.3), soaked);
    n = normalize(n + 0.18 * (dents.xyz - 0.5));

    float facing = dot(n, view.towardSun.xyz), open = mix(hull ? 0.6 : 0.35, 1.0, smoothstep(0.02, hull ? 0.14 : 0.3, onBoat.y));
    vec3 sun = SUNLIGHT * staticSunVisibility(world, 0.01), through = vec3(0.3, 0.25, 0.17) * (hull == belowFlap > 0.0 ? 1.0 : 0.5);
    vec3 direct = sun * (max(facing, 0.0) + through * max(-facing, 0.0) + 0.03);
    vec4 light = vec4(albedo * open * (direct + 1.2 * ambient(n, 1.0) + lanternLightOn(world, n)), 1.0);
    return withMeniscus(light, world.y - waterHeight(world.xz, 0.01 * garden.unit), n, towardEye, sun);
}
