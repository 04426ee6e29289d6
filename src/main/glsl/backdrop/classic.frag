#version 450
// Classic water: a texture under Blinn-Phong light, with normals from the height field, blended by alpha.
#include "include/noise.glsl"
#include "include/shore.glsl"
#include "include/srgb.glsl"
#include "include/view.glsl"

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

layout(constant_id = 0) const bool HAS_LAND = false;

layout(binding = 1) uniform sampler2D surface;
layout(binding = 2) uniform sampler2D albedo;
layout(binding = 3) uniform sampler2D shore;
layout(binding = 4) uniform sampler2D pool; // what lies behind each pixel

layout(push_constant) uniform BlinnPhong {
    vec2 tiltPerSlope; // normal_strength times the two cells that a central difference spans
    float shininess;
    float specular;
    float opacity;
} water;

const vec3 LIGHT = vec3(1.0, 0.96, 0.88);
const float AMBIENT = 0.15;
const vec3 SAND = vec3(0.55, 0.45, 0.26);
const vec3 GRASS = vec3(0.10, 0.22, 0.04);

void main() {
    vec2 tilt = -water.tiltPerSlope * texture(surface, uv).gb;
    vec3 normal = normalize(vec3(tilt.x, 1.0, tilt.y));
    vec2 world = (uv - 0.5) * view.pondMetres;
    vec3 towardEye = normalize(view.eye.xyz - vec3(world.x, 0.0, world.y));
    vec3 halfway = normalize(towardEye + view.towardSun.xyz);

    vec4 base = texture(albedo, uv);
    vec3 diffuse = AMBIENT + LIGHT * max(0.0, dot(normal, view.towardSun.xyz));
    float highlight = water.specular * pow(max(1e-6, dot(normal, halfway)), water.shininess);
    color = vec4(linearFromSrgb(base.rgb) * diffuse + LIGHT * highlight, base.a * water.opacity);

    if (HAS_LAND) {
        float inland = -shoreDistance(shore, uv) / max(view.pondMetres.x, view.pondMetres.y);
        vec4 patches = fractal4(uv * 40.0, 2);
        vec3 ground = mix(SAND, GRASS, smoothstep(0.004, 0.012, inland - 0.008 * patches.x)) * (0.8 + 0.4 * patches.y);
        color = mix(color, vec4(ground, 1.0), clamp(inland / max(fwidth(inland), 1e-9) + 0.5, 0.0, 1.0));
    }
    color = vec4(mix(texelFetch(pool, ivec2(gl_FragCoord.xy), 0).rgb, color.rgb, clamp(color.a, 0.0, 1.0)), 1.0);
}
