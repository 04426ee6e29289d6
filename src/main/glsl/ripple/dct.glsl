// The cosine transform (DCT-II) of a line, by Makhoul's method: one FFT of the same length, of the even cells in
// order followed by the odd cells backwards. Cosines have no slope at the ends, so edges reflect exactly and nothing
// wraps round. The transform is real, so the two parts of each complex value are two independent fields.
// Where the edges wrap, the Hartley transform takes its place: cosine plus sine, which is real too, and its own inverse.
#include "ripple/fft.glsl"

layout(constant_id = 7) const bool WRAPS = false;

// The cell that belongs in held[j] before dct(), and that is there after inverseDct().
int cellOf(int j) {
    return WRAPS ? place(j) : j < 4 ? 2 * place(j) : 2 * (N - 1 - place(j)) + 1;
}

// The reverse: the place in its line at which a cell belongs.
int placeOf(int cell) {
    return WRAPS ? cell : (cell & 1) == 0 ? cell >> 1 : N - 1 - (cell >> 1);
}

void share() {
    barrier();
    [[unroll]] for (int j = 0; j < 8; j++) exchange[slot(place(j))] = held[j];
    barrier();
}

// After share(): the value at N - k, where held[j] is that at k.
vec2 opposite(int j) {
    return exchange[slot((N - place(j)) & (N - 1))];
}

// Leaves mode place(j) in held[j].
void dct() {
    fft();
    share();
    [[unroll]] for (int j = 0; j < 8; j++) {
        vec2 w = WRAPS ? vec2(0.5) : twiddles[place(j)];
        held[j] = times(w, held[j]) + times(conjugate(w), opposite(j));
    }
}

// Swapping the two parts before and after turns the forward FFT into the inverse.
void inverseDct() {
    if (WRAPS) {
        dct();
        [[unroll]] for (int j = 0; j < 8; j++) held[j] /= N;
        return;
    }
    share();
    [[unroll]] for (int j = 0; j < 8; j++) {
        vec2 other = place(j) == 0 ? vec2(0.0) : opposite(j);
        held[j] = times(conjugate(twiddles[place(j)]), held[j] + timesMinusI(other)).yx * (0.5 / N);
    }
    fft();
    [[unroll]] for (int j = 0; j < 8; j++) held[j] = held[j].yx;
}
