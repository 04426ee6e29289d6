uniform vec3 eye;
uniform vec3 towardSun;
varying vec3 world;

void main() {
    vec4 water = rwShade(world, eye, towardSun, vec3(1.1, 1.0, 0.85), vec3(0.12, 0.28, 0.62), vec3(0.5, 0.68, 0.9));
    gl_FragColor = vec4(pow(water.rgb, vec3(1.0 / 2.2)), water.a);
}
