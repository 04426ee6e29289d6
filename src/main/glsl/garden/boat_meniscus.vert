#version 450
// The meniscus round the boat's waterline.
#include "include/grid.glsl"
#include "garden/light.glsl"
#include "garden/boat.glsl"
#include "garden/meniscus.glsl"

void main() {
    // The hull is a rhombus that widens upward. Each guess at the waterline's height on it gives a better one.
    vec2 around = unitVector(2.0 * PI * gridPoint().x);
    around /= abs(around.x) + abs(around.y);
    mat4x3 pose = worldFromBoat();
    vec3 contact;
    float y = 0.0;
    for (int guess = 0; guess < 3; guess++) {
        vec2 reach = mix(vec2(HEEL.x, BILGE.z), vec2(TIP.x, GUNWALE.z), (max(y, HEEL.y) - HEEL.y) / (vec2(TIP.y, GUNWALE.y) - HEEL.y));
        contact = pose * vec4(warped(vec3(reach * around, y).xzy) * garden.boat.w, 1.0);
        y += (waterHeight(contact.xz, 0.01 * garden.unit) - contact.y) / max(garden.boat.w, 1e-6);
    }
    vec2 outward = normalize((pose * vec4(around.x + 0.3 * sign(around.x), 0.0, around.y + 2.0 * sign(around.y), 0.0)).xz);
    emitMeniscus(contact.xz, outward, garden.boat.w > 0.0 ? 0.8 : 0.0, 0.75);
}
