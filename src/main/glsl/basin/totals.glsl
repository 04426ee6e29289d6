// Sums and extremes over the wet cells.

struct Totals {
    float water;     // cells
    float volume;    // cells times metres
    float potential; // cells times square metres a second
    float lowest;    // metres
    float highest;
    float fastest;   // metres a second, up or down
};

const Totals NOTHING = Totals(0.0, 0.0, 0.0, 1e30, -1e30, 0.0);

Totals combine(Totals a, Totals b) {
    return Totals(a.water + b.water, a.volume + b.volume, a.potential + b.potential,
                  min(a.lowest, b.lowest), max(a.highest, b.highest), max(a.fastest, b.fastest));
}
