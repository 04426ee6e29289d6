// Hashes and noise. They are built on integers, so every device draws the same numbers.

const float PI = 3.14159265;

// Multiplying by odd constants carries low bits up, and the shifts carry high bits back down.
uint scramble(uint x) {
    x = (x ^ (x >> 16)) * 0x9E3779B1u;
    x = (x ^ (x >> 15)) * 0x85EBCA77u;
    x = (x ^ (x >> 13)) * 0xC2B2AE3Du;
    return x ^ (x >> 16);
}

// The next number from 0 to 1 in a stream.
float random(inout uint stream) {
    stream = scramble(stream + 0x6D2B79F5u);
    return float(stream >> 8) / 16777216.0;
}

// Four numbers from 0 to 1, of eight bits each, for a point of the integer lattice.
vec4 hash4(ivec2 point) {
    return unpackUnorm4x8(scramble(uint(point.x) * 0x27D4EB2Fu + uint(point.y) * 0x165667B1u + 0x6D2B79F5u));
}

// Four smooth noises from 0 to 1, with features one unit wide.
vec4 noise4(vec2 p) {
    ivec2 corner = ivec2(floor(p));
    vec2 t = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(hash4(corner), hash4(corner + ivec2(1, 0)), t.x),
               mix(hash4(corner + ivec2(0, 1)), hash4(corner + ivec2(1, 1)), t.x), t.y);
}

// Octaves of it. Each is turned against the last, which hides the lattice.
vec4 fractal4(vec2 p, int octaves) {
    vec4 sum = vec4(0.0);
    float weight = 1.0, total = 0.0;
    for (int octave = 0; octave < octaves; octave++) {
        p = mat2(0.8, 0.6, -0.6, 0.8) * p + 17.3;
        sum += weight * noise4(p);
        total += weight;
        weight *= 0.5;
        p *= 2.0;
    }
    return sum / total;
}
