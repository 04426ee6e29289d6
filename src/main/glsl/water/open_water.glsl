// Water beyond the surface map, and waves finer than it. OpenWater.java has the inputs. Include water/inputs.glsl first.

// As in FineWaves.java.
const mat2 SECOND_COPY = mat2(0.5923, -0.1736, 0.1736, 0.5923);

bool beyondSurfaceMap(vec2 worldXz) {
    vec2 outward = abs(worldXz / view.pondMetres);
    return IS_OPEN && max(outward.x, outward.y) > 0.496;
}

vec2 farUv(vec2 worldXz) {
    return worldXz / (water.farSpan * view.pondMetres) + 0.5;
}

vec4 fineUvs(vec2 worldXz) {
    vec2 inTiles = worldXz / water.fineMetres;
    return water.fineOffsets + vec4(inTiles, SECOND_COPY * inTiles);
}

// Slopes add, and so do the variances that they hide.
vec4 withWaves(vec4 waves, vec4 more) {
    return vec4(waves.r, waves.gb + more.gb, waves.a + more.a + 2.0 * dot(waves.gb, more.gb));
}
