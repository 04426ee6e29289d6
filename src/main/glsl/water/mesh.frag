#version 450
// A textured mesh under a film of water. The ripples' slopes tilt the mesh's own normals, along the directions in
// which u and v grow on it. Those come from screen derivatives, so mirrored and turned UV islands need no tangents.
#include "include/srgb.glsl"
#include "include/view.glsl"
#include "water/skin.glsl"

layout(location = 0) in vec3 world;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 onPond;
layout(location = 0) out vec4 color;

layout(binding = 2) uniform sampler2D surface;
layout(binding = 3) uniform sampler2D albedo;

const vec3 KEY_LIGHT = vec3(0.95, 0.9, 0.82);
const vec3 FILL_LIGHT = vec3(0.2, 0.24, 0.3);
const float SHIFT_PER_SLOPE = 0.02; // in ponds

// The height's gradient along the surface. The ripple is taken to grow in height as it does in area, so that a slope
// on the pond is the same slope on a mesh of any size.
vec3 alongSurface(vec2 slope, vec3 n) {
    vec2 pondDx = dFdx(onPond) * view.pondMetres, pondDy = dFdy(onPond) * view.pondMetres;
    vec3 acrossY = cross(dFdy(world), n), acrossX = cross(n, dFdx(world));
    float area = dot(dFdx(world), acrossY), pondArea = abs(determinant(mat2(pondDx, pondDy)));
    vec3 gradient = sign(area) * (dot(slope, pondDx) * acrossY + dot(slope, pondDy) * acrossX);
    float scale = sqrt(abs(area)) * sqrt(pondArea);
    return scale > 0.0 ? gradient / scale : vec3(0.0);
}

void main() {
    vec3 eye = normalize(view.eye.xyz - world);
    // Either side may show, and a file's normals may point either way.
    vec3 face = cross(dFdx(world), dFdy(world));
    vec3 still = normalize(normal) * (dot(normal, face) * dot(eye, face) < 0.0 ? -1.0 : 1.0);
    vec2 slope = skin.bump * texture(surface, onPond).gb;
    vec3 n = normalize(still - alongSurface(slope, still));

    vec2 uv = skin.sheetOrigin + skin.sheetSide * onPond;
    vec2 shift = skin.sheetSide * SHIFT_PER_SLOPE * slope * inversesqrt(1.0 + dot(slope, slope));
    vec3 base = linearFromSrgb(textureGrad(albedo, uv + shift, dFdx(uv), dFdy(uv)).rgb);

    // The lights go round with the camera, so that no side is dark.
    vec3 right = normalize(view.worldFromClip[0].xyz), up = -normalize(view.worldFromClip[1].xyz);
    vec3 key = normalize(-0.55 * right + 0.65 * up + 0.6 * cross(right, up));
    vec3 diffuse = KEY_LIGHT * max(dot(n, key), 0.0) + FILL_LIGHT * (0.75 + 0.25 * dot(n, up));

    float mirrored = 0.04 + 0.96 * pow(clamp(1.0 - dot(n, eye), 1e-6, 1.0), 5.0);
    vec3 sky = vec3(0.55, 0.7, 0.9) * smoothstep(-0.3, 0.8, dot(reflect(-eye, n), up));
    float facing = max(dot(n, normalize(key + eye)), 1e-6);
    float glint = 0.8 * pow(facing, 300.0) + 0.08 * pow(facing, 30.0);
    color = vec4(mix(base * diffuse, sky, 0.7 * mirrored) + KEY_LIGHT * glint, 1.0);
}
