// The vertex stage of a strip of water round a floating thing: at row 0 it touches the thing.

layout(location = 0) out vec3 world;
layout(location = 1) out vec3 onStrip; // xy: the slope where it touches; z: capillary lengths from there

const float CAPILLARY_LENGTH = 0.0027, STRIP = 2.5;

// `outward` is a unit vector. `width` is 1, or less where an overhang hides part of the slope.
void emitMeniscus(vec2 contact, vec2 outward, float steepness, float width) {
    onStrip = vec3(-steepness * outward, mix(-1.0, STRIP, gridPoint().y));
    world.xz = contact + outward * onStrip.z * width * CAPILLARY_LENGTH * garden.unit;
    world.y = waterHeight(world.xz, 0.01 * garden.unit);
    // Drawn a little nearer along the line of sight, so that the water's own mesh does not hide it.
    gl_Position = view.clipFromWorld * vec4(world + 0.0025 * garden.unit * normalize(view.eye.xyz - world), 1.0);
}
