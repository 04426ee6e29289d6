// The surface and the bed below it, at the detail that points `spacing` metres apart can carry.
// Include water/inputs.glsl and water/open_water.glsl first.

float surfaceHeight(sampler2D far, vec2 worldXz, float spacing) {
    float height = beyondSurfaceMap(worldXz) ? averageOver(far, farUv(worldXz), water.farSpan * view.pondMetres.x, spacing).r
                                             : averageOver(surface, pondUv(worldXz), view.pondMetres.x, spacing).r;
    return clamp(height, -water.maxHeight, water.maxHeight);
}

// Along the ray that still water would refract. Each guess at the depth gives a point on the bed, and so a better guess.
float depthToMappedBed(vec3 point, float spacing) {
    vec3 down = refractAtStillWater(normalize(point - view.eye.xyz));
    float depth = 0.0;
    for (int guess = 0; HAS_BED_MAP && guess < 3; guess++) {
        vec2 onBed = point.xz - down.xz / down.y * max(depth, 0.0);
        depth = mix(depth, point.y - averageOver(bedSunlit, bedUv(onBed), water.bedMetres.x, spacing).a, guess == 0 ? 1.0 : 0.6);
    }
    return depth;
}
