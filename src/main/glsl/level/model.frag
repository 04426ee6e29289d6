#version 450
// A model in daylight: matt, with a highlight, dark where the water wets it, and fading into the air with distance.
#include "include/srgb.glsl"
#include "level/model.glsl"
#include "water/maps.glsl"

const int CAMERA = 0, ANY = 1, SUN = 2;
layout(constant_id = 0) const int VIEWPOINT = CAMERA;
layout(constant_id = 1) const bool CUTOUT = false;
layout(constant_id = 2) const bool TEXTURED = false;
layout(constant_id = 3) const bool BUMPY = false;
layout(constant_id = 4) const bool SHADOWED = false;

layout(binding = 3) uniform sampler2D colorMap;
layout(binding = 4) uniform sampler2D normalMap;
layout(binding = 5) uniform sampler2D fixedShadows;
layout(binding = 6) uniform sampler2D movingShadows;

layout(location = 0) in vec3 world;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) centroid in vec4 tint;
layout(location = 0) out vec4 color;

const float HAZE_METRES = 2500.0;

// The map's axes are found from how the UVs change across the pixel, so a model needs no tangents.
vec3 bumped(vec3 n) {
    vec3 bump = 2.0 * texture(normalMap, uv).xyz - 1.0;
    vec3 acrossX = cross(dFdy(world), n), acrossY = cross(n, dFdx(world));
    vec2 du = vec2(dFdx(uv.x), dFdy(uv.x)), dv = vec2(dFdx(uv.y), dFdy(uv.y));
    float handed = sign(dot(dFdx(world), acrossX));
    vec3 alongU = handed * (acrossX * du.x + acrossY * du.y), alongV = handed * (acrossX * dv.x + acrossY * dv.y);
    vec3 tilt = bump.x * alongU / max(length(alongU), 1e-30) - bump.y * alongV / max(length(alongV), 1e-30);
    return normalize(part.scale.w * tilt + max(bump.z, 0.01) * n);
}

vec3 radiance(vec3 albedo) {
    vec3 towardEye = normalize(view.eye.xyz - world), sun = view.towardSun.xyz, face = cross(dFdx(world), dFdy(world));
    vec3 plain = dot(normal, normal) < 1e-12 ? face / max(length(face), 1e-30) : normalize(normal);
    plain *= dot(plain, face) * dot(face, towardEye) < 0.0 ? -1.0 : 1.0;
    vec3 n = BUMPY ? bumped(plain) : plain;

    float visible = 1.0;
    if (SHADOWED) {
        // The point is lifted off its surface by a texel or two, which is what keeps that surface from shadowing itself.
        float texel = part.shadowMetres.x / float(textureSize(fixedShadows, 0).x);
        vec3 lifted = world + 2.0 * texel * plain;
        vec2 onMap = shadowMapUv(lifted, sun, part.shadowMetres);
        visible = varianceVisibility(fixedShadows, onMap, lifted.y, part.shadowUnit, 4.0 * texel / part.shadowUnit);
        if (world.y < 0.0) visible *= coverageVisibility(movingShadows, onMap);
    }
    float wet = part.pose < 0 ? 1.0 - smoothstep(0.05, 0.22, world.y) : 0.0;
    vec3 direct = view.sunlight.rgb * visible * max(dot(n, sun), 0.0);
    vec3 around = view.skylight.rgb * (0.7 + 0.3 * n.y) + 0.06 * view.sunlight.rgb * sun.y * (1.0 - n.y);
    vec3 light = albedo * (1.0 - 0.3 * wet) * (direct + around) + part.emission.rgb;
    if (world.y < 0.0) return light;

    float roughness = max(part.offset.w * (1.0 - 0.6 * wet), 0.15), shininess = 2.0 / pow(roughness, 4.0);
    light += direct * 0.005 * shininess * pow(max(dot(n, normalize(sun + towardEye)), 1e-4), shininess);
    return mix(1.5 * view.skylight.rgb, light, exp(-distance(view.eye.xyz, world) / HAZE_METRES));
}

void main() {
    vec4 albedo = clamp(tint, 0.0, 1.0);
    if (TEXTURED) {
        vec4 texel = texture(colorMap, uv);
        albedo *= vec4(linearFromSrgb(texel.rgb), texel.a);
    }
    float scaled = world.y / part.shadowUnit;
    color = VIEWPOINT == SUN ? vec4(world.y, scaled * scaled, 0.0, 1.0) : vec4(part.brightness * radiance(albedo.rgb), 1.0);
    if ((CUTOUT && albedo.a < part.emission.w) || (VIEWPOINT == ANY && view.eye.y < 0.0 && world.y < 0.0)) discard;
}
