// How something on the GPU disturbs the water without the CPU hearing of it: a buffer of TOUCH_SLOTS of these, which
// the ripples read once a tick, in order.

const int TOUCH_SLOTS = 32;

struct Touch {
    vec2 at;      // on the pond, 0 to 1
    float radius; // metres
    float depth;  // of the crater, in metres; 0 in an empty slot
};
