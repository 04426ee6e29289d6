// Fourier and cosine transforms of whole lines of a grid, inside one workgroup.
//
// A line of N complex values is held by N / 8 invocations, eight each: invocation t has the values t + j * N / 8.
// A stage of Stockham's FFT is a radix-8 butterfly in registers, then an exchange through shared memory that leaves
// the values in that same arrangement, so there is no bit reversal. A workgroup takes several neighbouring lines, so
// that a walk down a column still uses whole cache lines.

layout(constant_id = 0) const int N = 64;
layout(constant_id = 1) const int LINES = 1;
layout(local_size_x_id = 2, local_size_y_id = 3) in; // LINES by N / 8

// exp(-2 pi i m / (4 N)) for m below 4 N, worked out in double precision: the sin and cos of a GPU are too rough
// for values that go through thousands of ticks.
layout(binding = 0) readonly buffer Twiddles { vec2 twiddles[]; };

const int STRIDE = N / 8;
const int LAST_RADIX = N == 64 || N == 512 || N == 4096 ? 8 : N == 128 || N == 1024 ? 2 : 4;

shared vec2 exchange[N * LINES];
vec2 held[8];

int line() { return int(gl_GlobalInvocationID.x); }

// The place in its line of held[j].
int place(int j) { return int(gl_LocalInvocationID.y) + j * STRIDE; }

// Where a value lies in shared memory. The swizzle spreads the stages' strided writes over the banks.
int slot(int index) { return (index ^ ((index >> 3) & 15)) * LINES + int(gl_LocalInvocationID.x); }

vec2 times(vec2 a, vec2 b) { return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }
vec2 timesMinusI(vec2 a) { return vec2(a.y, -a.x); }
vec2 conjugate(vec2 a) { return vec2(a.x, -a.y); }

void dft2(inout vec2 a, inout vec2 b) {
    vec2 sum = a + b;
    b = a - b;
    a = sum;
}

void dft4(inout vec2 a, inout vec2 b, inout vec2 c, inout vec2 d) {
    dft2(a, c);
    dft2(b, d);
    d = timesMinusI(d);
    dft2(a, b);
    dft2(c, d);
    vec2 second = c;
    c = b;
    b = second;
}

void dft8() {
    vec2 even[4] = vec2[](held[0], held[2], held[4], held[6]);
    vec2 odd[4] = vec2[](held[1], held[3], held[5], held[7]);
    dft4(even[0], even[1], even[2], even[3]);
    dft4(odd[0], odd[1], odd[2], odd[3]);
    odd[1] = (odd[1] + timesMinusI(odd[1])) * sqrt(0.5);
    odd[2] = timesMinusI(odd[2]);
    odd[3] = (timesMinusI(odd[3]) - odd[3]) * sqrt(0.5);
    [[unroll]] for (int j = 0; j < 4; j++) {
        held[j] = even[j] + odd[j];
        held[j + 4] = even[j] - odd[j];
    }
}

// Joins eight transforms of length `done` into one. Three of the seven twiddles are read, the rest multiplied up.
void radix8(int done) {
    if (done > 1) {
        int m = (place(0) & (done - 1)) * (N / (2 * done));
        vec2 w1 = twiddles[m], w2 = twiddles[2 * m], w4 = twiddles[4 * m], w3 = times(w1, w2);
        vec2 w[8] = vec2[](vec2(1, 0), w1, w2, w3, w4, times(w4, w1), times(w4, w2), times(w4, w3));
        [[unroll]] for (int j = 1; j < 8; j++) held[j] = times(held[j], w[j]);
    }
    dft8();
}

void stage(int done) {
    radix8(done);
    int within = place(0) & (done - 1);
    barrier();
    [[unroll]] for (int j = 0; j < 8; j++) exchange[slot((place(0) - within) * 8 + within + j * done)] = held[j];
    barrier();
    [[unroll]] for (int j = 0; j < 8; j++) held[j] = exchange[slot(place(j))];
}

// The last stage's results fall where its inputs were, so it needs no exchange.
void fft() {
    stage(1);
    if (N > 64) stage(8);
    if (N > 512) stage(64);
    if (LAST_RADIX == 8) {
        radix8(STRIDE);
    } else if (LAST_RADIX == 4) {
        [[unroll]] for (int j = 0; j < 2; j++) {
            [[unroll]] for (int r = 1; r < 4; r++) held[j + 2 * r] = times(held[j + 2 * r], twiddles[4 * r * place(j)]);
            dft4(held[j], held[j + 2], held[j + 4], held[j + 6]);
        }
    } else {
        [[unroll]] for (int j = 0; j < 4; j++) {
            held[j + 4] = times(held[j + 4], twiddles[4 * place(j)]);
            dft2(held[j], held[j + 4]);
        }
    }
}
