// Short names for the light in view.glsl.

#define SUNLIGHT view.sunlight.rgb
#define SKYLIGHT view.skylight.rgb
