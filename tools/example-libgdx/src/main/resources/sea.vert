attribute vec3 a_position;
uniform mat4 clipFromWorld;
varying vec3 world;

void main() {
    world.xz = rw_grid.xy + a_position.xz;
    world.y = rwHeight(world.xz);
    gl_Position = clipFromWorld * vec4(world, 1.0);
}
