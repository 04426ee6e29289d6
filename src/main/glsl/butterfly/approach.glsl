// What the two shaders share that move a flock a share of the way toward another, to close a loop.

layout(local_size_x = 128) in;

layout(push_constant) uniform Approach {
    float share;
    float flap; // radians that are added to the phase of classic wings
    uint count;
} approach;

float turned(float angle, float toward) {
    return principalAngle(angle + approach.share * principalAngle(toward - angle));
}
