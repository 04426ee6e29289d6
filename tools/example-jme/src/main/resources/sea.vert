#import "names.glsllib"
#import "dev/ripplewing/water.glsl"

in vec3 inPosition;
uniform mat4 g_ViewProjectionMatrix;
out vec3 world;

void main() {
    float outward = acos(clamp(inPosition.z, -1.0, 1.0)) / 3.14159;
    world.xz = rw_grid.xy + normalize(inPosition.xy + 1e-6) * 36.0 * outward * exp(4.0 * pow(outward, 8.0));
    world.y = rwHeight(world.xz);
    gl_Position = g_ViewProjectionMatrix * vec4(world, 1.0);
}
