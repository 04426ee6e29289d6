// The boat and the lily pads as floating bodies. An index of -1 says that the solver does not float that one.
#include "body/pose.glsl"

layout(binding = 9) readonly buffer Poses { Pose poses[]; };

layout(binding = 10) readonly buffer Floating {
    float blend;
    int boat;
    int pads[];
} floating;
