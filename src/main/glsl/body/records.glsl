// What is kept for each body. Units are metres, seconds and kilograms.
#include "body/pose.glsl"

const int NONE = 0, BOX = 1, SPHERE = 2, DISC = 3, HULL = 4;

// Changes only when a program changes it. Vectors are along the body's own axes, from its centre of mass.
struct BodyForm {
    vec4 halfSize;  // of the box round the body; w = the radius of a sphere round it
    vec4 boxCentre; // w = the body's volume
    vec4 gyration;  // the inertia tensor's xx, yy and zz over the mass; w = the mass
    vec4 products;  // its xy, xz and yz
    vec4 dragArea;  // drag coefficient times area, for motion along each axis
    vec4 spinDrag;  // the same times the cube of its lever, for turning about each axis
    int kind;
    int firstBlock; // these index the geometry buffer: see Geometry.java
    int blocks;
    int firstPoint;
    int points;
    int firstFill;
    int fillAcross; // samples along x
    int fillAlong;  // samples along z
    int firstPart;  // a large body's cells are shared among several workgroups
    int parts;
};

struct BodyControl {
    vec4 force;  // w = the spring's slack
    vec4 torque; // w = 1 if the spring pulls only sideways
    vec4 anchor; // where the spring holds the body, along the body's axes; w = its angular frequency, or 0
    vec4 target; // its other end; w = its damping ratio
};

struct Body {
    BodyForm form;
    BodyControl control;
    int kinematic; // 1 or 0
};

// Vectors are along the world's axes.
struct BodyMotion {
    vec4 position; // w = the height of the water there
    vec4 orientation;
    vec4 velocity; // w = 1 if the water has yet to be settled round it
    vec4 spin;     // radians a second; w = how many bodies it touched in the last sub-step
    vec4 force;    // the water's, averaged over the tick
    vec4 torque;
    vec4 inertia;  // how many times its mass it resists sway, heave and turning with
    vec4 sea;      // the wind's waves under it: their height, their slope along x and z, and how fast they rise
    vec4 stream;   // their flow and the current, along x and z
};
