// Screen-space refraction: follows a ray under water through a copy of the frame. Include water/inputs.glsl first.
#include "water/frame_texel.glsl"

struct FrameHit {
    vec3 color;
    float depth; // below the point where the ray started
};

// Where a point shows in the frame. Near the frame's edge the shift from this pixel is cut to half the room that is
// left, which stretches the picture there and never reads outside it.
vec2 frameUv(vec3 point) {
    vec4 clip = view.clipFromWorld * vec4(point, 1.0);
    vec2 here = pixel / view.framePixels;
    vec2 shift = 0.5 + 0.5 * clip.xy / max(clip.w, 1e-6) - here;
    return here + clamp(shift, -0.5 * here, 0.5 * (1.0 - here));
}

// `perMetre` is the ray's advance for each metre of depth, and it goes no deeper than `maxDepth`.
// Each guess at the depth gives a point of the frame, whose height is the next guess: exact at once for a level bed.
// If no guess agrees with what is seen there, something nearer hides the hit, and the pixel's own view stands in.
FrameHit traceFrame(sampler2D frame, vec3 start, vec3 perMetre, float maxDepth) {
    vec4 seen = texelFetch(frame, ivec2(pixel), 0);
    FrameHit best = FrameHit(seen.rgb, max(start.y - seen.a, 0.0));
    float guess = min(best.depth, maxDepth), leastError = 0.5;
    for (int i = 0; i < 4; i++) {
        seen = textureLod(frame, frameUv(start + perMetre * guess), 0.0);
        float depth = start.y - seen.a;
        if (depth <= 0.0) break;
        float error = abs(min(depth, maxDepth) - guess) / min(depth, maxDepth);
        if (error < leastError) {
            best = FrameHit(seen.rgb, depth);
            leastError = error;
        }
        guess = min(depth, maxDepth);
    }
    return best;
}
