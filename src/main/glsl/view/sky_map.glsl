// The sky map is a stereographic projection of the upper hemisphere, whose horizon is a circle just inside its edges.

vec2 skyUv(vec3 direction) {
    return 0.5 + 0.49 * direction.xz / (1.0 + abs(direction.y));
}

vec3 skyDirection(vec2 uv) {
    vec2 disc = (uv - 0.5) / 0.49;
    return vec3(2.0 * disc.x, 1.0 - dot(disc, disc), 2.0 * disc.y) / (1.0 + dot(disc, disc));
}
