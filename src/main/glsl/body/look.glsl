// What the two shaders that draw bodies share.

layout(push_constant) uniform BodyLook {
    float blend;      // 0 at the tick before the last, 1 at the last
    float brightness; // of the daylight
    int kind;
    int first;        // instance
} look;
