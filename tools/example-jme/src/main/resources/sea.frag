#import "names.glsllib"
#import "dev/ripplewing/water.glsl"

uniform vec3 g_CameraPosition;
in vec3 world;
out vec4 color;

void main() {
    color = rwShade(world, g_CameraPosition, vec3(0.6, 0.7, -0.4), vec3(1.1, 1.0, 0.85), vec3(0.12, 0.28, 0.62), vec3(0.5, 0.68, 0.9));
}
