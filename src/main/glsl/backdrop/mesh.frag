#version 450
// A textured mesh under a film of water. The ripples' slopes tilt the mesh's own normals, along the directions in
// which u and v grow on it. Those come from screen derivatives, so mirrored and turned UV islands need no tangents.
#include "include/srgb.glsl"
#include "include/view.glsl"
#include "backdrop/coat.glsl"
#include "backdrop/mesh_part.glsl"

layout(location = 0) in vec3 world;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 onPond;
layout(location = 0) out vec4 color;

layout(binding = 2) uniform sampler2D surface;
layout(binding = 3) uniform sampler2D albedo;

const vec3 KEY_LIGHT = vec3(0.95, 0.9, 0.82);
const vec3 FILL_LIGHT = vec3(0.2, 0.24, 0.3);
const vec3 KEY = normalize(vec3(-0.55, 0.65, 0.6)); // in the camera's frame
const vec3 RIM = normalize(vec3(0.9, 0.15, 0.25));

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

// A soft-edged panel of light about `centre`, with `size` the tangents of its half angles.
float softbox(vec3 way, vec3 centre, vec2 size) {
    vec3 across = normalize(vec3(centre.z, 0.0, -centre.x));
    vec2 at = vec2(dot(way, across), dot(way, cross(centre, across))) / max(dot(way, centre), 1e-3) / size;
    at *= at;
    return 1.0 - smoothstep(0.55, 1.25, sqrt(length(at)));
}

// What the water mirrors, in the camera's frame. The edges of the lights are what shows a faint ripple.
vec3 studio(vec3 way) {
    return vec3(0.5, 0.65, 0.9) * smoothstep(-0.2, 0.9, way.y)
           + 19.0 * KEY_LIGHT * softbox(way, KEY, vec2(0.3, 0.22))
           + vec3(2.2, 2.8, 3.6) * softbox(way, RIM, vec2(0.16, 0.9));
}

void main() {
    vec3 eye = normalize(view.eye.xyz - world);
    // Either side may show, and a file's normals may point either way.
    vec3 face = cross(dFdx(world), dFdy(world));
    vec3 still = normalize(normal) * (dot(normal, face) * dot(eye, face) < 0.0 ? -1.0 : 1.0);
    Coat coat = coatAt(surface, onPond, vec2(part.bump));
    vec3 n = normalize(still - alongSurface(coat.slope, still));

    vec2 uv = part.uvOrigin + part.uvPerPond * onPond;
    vec2 shift = 0.6 * part.uvPerPond * SHIFT_PER_SLOPE * coat.slope * inversesqrt(1.0 + dot(coat.slope, coat.slope));
    vec3 texel = linearFromSrgb(textureGrad(albedo, uv + shift, dFdx(uv), dFdy(uv)).rgb);
    vec3 base = max(part.base + part.gain * texel, 0.0) * coat.focus;

    // The lights go round with the camera, so that no side is dark.
    vec3 right = normalize(view.worldFromClip[0].xyz), up = -normalize(view.worldFromClip[1].xyz);
    mat3 worldFromCamera = mat3(right, up, cross(right, up));
    vec3 lit = n * worldFromCamera;
    vec3 diffuse = KEY_LIGHT * max(0.9 * dot(lit, KEY) + 0.1, 0.0) + FILL_LIGHT * (0.85 + 0.25 * lit.y + smoothstep(0.35, 0.9, lit.x));
    float mirrored = 0.04 + 0.4 * pow(clamp(1.0 - dot(n, eye), 1e-6, 1.0), 4.0);
    color = vec4(mix(base * diffuse, studio(reflect(-eye, n) * worldFromCamera), mirrored), 1.0);
}
