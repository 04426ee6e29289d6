// Ripplewing's water for an OpenGL program, in GLSL 1.20 and later. Put it before your own code in both stages.
// The world is in metres with y up, and light is linear. GlWater.bind sets the uniforms. For other names, #define these.

uniform sampler2D rw_heights;
uniform sampler2D rw_foam;
uniform sampler2D rw_farHeights;
uniform vec4 rw_grid;    // x and z of its middle, and its size
uniform vec4 rw_weather; // the wind along x and z, seconds, and the water's level

#if __VERSION__ < 130
#define RW_SAMPLE texture2D
#else
#define RW_SAMPLE texture
#endif

vec2 rwUv(vec2 xz) {
    return (xz - rw_grid.xy) / rw_grid.zw + 0.5;
}

float rwOnGrid(vec2 uv) {
    return step(max(abs(uv.x - 0.5), abs(uv.y - 0.5)), 0.496);
}

// Height, slopes along x and z, and the mean square slope.
vec4 rwWaves(vec2 xz) {
    vec2 uv = rwUv(xz);
    return mix(RW_SAMPLE(rw_farHeights, 0.2 * uv + 0.4), RW_SAMPLE(rw_heights, uv), rwOnGrid(uv));
}

// The world's y of the surface, for the vertex stage.
float rwHeight(vec2 xz) {
    return rw_weather.w + rwWaves(xz).r;
}

// The slope of wind waves that are too short for the textures, and in z a pattern for foam. Each repeats in a minute.
vec3 rwFineWaves(vec2 xz) {
    vec2 way = normalize(rw_weather.xy + vec2(1e-4, 0.0));
    vec3 sum = vec3(0.0);
    float k = 8.0;
    for (int i = 0; i < 8; i++) {
        float angle = 2.4 * fract(0.618 * float(i)) - 1.2;
        vec2 heading = way * cos(angle) + vec2(-way.y, way.x) * sin(angle);
        float phase = k * dot(heading, xz) + 2.0 * sum.z;
        sum += vec3(heading * sin(phase - 0.10472 * floor(29.9 * sqrt(k)) * rw_weather.z), 0.35 * sin(phase));
        k *= 1.27;
    }
    return vec3(sum.xy * sqrt(0.0003 * length(rw_weather.xy)), sum.z);
}

// The water's colour at a point of its surface. Blend it over your scene by its alpha, and the bed shows through the
// shallows. `sunlight` is what a white surface that faces the sun gives off; `zenith` and `horizon` are the sky's colours.
vec4 rwShade(vec3 world, vec3 eye, vec3 towardSun, vec3 sunlight, vec3 zenith, vec3 horizon) {
    vec4 waves = rwWaves(world.xz);
    vec2 uv = rwUv(world.xz), foam = RW_SAMPLE(rw_foam, uv).rg;
    vec3 fine = rwFineWaves(world.xz) / (1.0 + 0.004 * dot(eye - world, eye - world));
    vec2 slope = waves.gb + fine.xy;
    vec3 towardEye = normalize(eye - world), normal = normalize(vec3(-slope.x, 1.0, -slope.y) + 0.06 * towardEye);

    float fresnel = 0.02 + 0.98 * pow(1.0 - clamp(dot(normal, towardEye), 0.0, 1.0), 5.0);
    vec3 sky = mix(horizon, zenith, sqrt(abs(reflect(-towardEye, normal).y)));
    vec3 halfway = normalize(towardEye + towardSun);
    vec2 miss = halfway.xz / halfway.y + slope;
    float spread = 0.0015 + max(waves.a - dot(waves.gb, waves.gb), 0.0);
    vec3 glint = sunlight * 0.004 * exp(-dot(miss, miss) / spread) / (spread * max(towardEye.y, 0.1));

    vec3 light = sunlight * towardSun.y + zenith;
    float depth = mix(30.0, foam.g, clamp(10.0 * (0.5 - max(abs(uv.x - 0.5), abs(uv.y - 0.5))), 0.0, 1.0));
    float hidden = 1.0 - exp(-0.45 * depth - 0.25);
    float cover = rwOnGrid(uv) * smoothstep(0.2, 1.2, foam.r * (0.9 + 0.6 * fine.z));
    vec4 color = mix(hidden * vec4(vec3(0.003, 0.032, 0.045) * light, 1.0), vec4(sky, 1.0), fresnel) + vec4(glint, 0.0);
    color = mix(color, vec4(0.6 * light, 1.0), cover);
    return vec4(color.rgb / color.a, color.a);
}
