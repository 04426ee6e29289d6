// The camera and the light of one frame. The world is in metres with y up, and the pond is centred in y = 0.

layout(binding = 0) uniform ViewBlock {
    mat4 clipFromWorld;
    mat4 worldFromClip;
    vec4 eye;
    vec4 towardSun;
    vec4 sunlight; // a matt surface gives off albedo * (sunlight * cosine + skylight)
    vec4 skylight;
    mat4 lamps;     // a column for each: its centre and radius
    vec4 lampLight; // their radiance, and how many there are
    vec2 pondMetres;
    vec2 framePixels;
    float brightness; // these two are for butterflies in a host program's image: see butterfly/output.glsl
    int encodes;
} view;

vec2 pondUv(vec2 worldXz) {
    return worldXz / view.pondMetres + 0.5;
}

// Metres across a pixel, so far from the eye.
float pixelWidthAt(float metres) {
    return 2.0 * metres / (view.framePixels.y * length(transpose(view.clipFromWorld)[1].xyz));
}

// The direction of the ray through a point of the frame, which runs from 0 to 1.
vec3 rayThrough(vec2 inFrame) {
    vec4 point = view.worldFromClip * vec4(2.0 * inFrame - 1.0, 0.95, 1.0);
    return normalize(point.xyz / point.w - view.eye.xyz);
}
