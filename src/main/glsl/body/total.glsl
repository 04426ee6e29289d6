// Sums over a workgroup, always in one order, so that a replay gives the same bits.

const uint TERMS = 6;

shared vec4 terms[TERMS][LANES + 1]; // padded, so that the lanes that sum do not share a memory bank
shared vec4 totals[TERMS];

// Every invocation calls this after writing its first `count` terms.
void sumTerms(uint count) {
    barrier();
    uint term = gl_LocalInvocationIndex;
    if (term < count) {
        vec4 total = vec4(0.0);
        for (uint lane = 0; lane < LANES; lane++) total += terms[term][lane];
        totals[term] = total;
    }
    barrier();
}
